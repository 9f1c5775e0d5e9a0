//! `best`.

use std::cmp::Ordering;
use std::io::Write;

use super::prelude::*;
use crate::ch1;
use crate::ch5::adviser;

/// Plain minimax visits every game, so it needs small piles.
const MAX_PILES: usize = 3;
const MAX_STICKS: usize = 12;

pub fn best(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let piles = if args.take("nim") { piles(args)? } else { Vec::new() };
    args.end()?;
    let board = match session.state.game.board() {
        None if piles.is_empty() => {
            return Err("`best` searches only 3x3; here, use `analyze`".into());
        }
        board => board.unwrap_or_else(ch1::init),
    };
    let Some((choice, value)) = adviser(board, piles).advice() else {
        return Ok(writeln!(session.screen, "That game is over, so it has no best move.")?);
    };
    let result = match value.cmp(&0) {
        Ordering::Greater => "wins",
        Ordering::Equal => "draws",
        Ordering::Less => "still loses",
    };
    Ok(writeln!(session.screen, "Take {choice}. That {result} against best play.")?)
}

fn piles(args: &mut CommandArgs) -> CommandResult<Vec<u32>> {
    let piles = Vec::from_iter(std::iter::from_fn(|| args.number()));
    if piles.is_empty() {
        return Err(args.missing(keys::args_no_sticks, keys::args_not_sticks));
    }
    if piles.len() > MAX_PILES || piles.iter().copied().fold(0, usize::saturating_add) > MAX_STICKS
    {
        return Err(CommandError::Usage(format!(
            "Nim has up to {MAX_PILES} piles here, and {MAX_STICKS} sticks in all"
        )));
    }
    Ok(piles.into_iter().map(|sticks| sticks as u32).collect())
}
