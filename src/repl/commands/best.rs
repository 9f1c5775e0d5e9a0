//! `best`.

use std::cmp::Ordering;
use std::io::Write;

use crate::ch1;
use crate::ch5::adviser;
use crate::repl::session::Session;
use crate::repl::stop::Stop;
use crate::repl::words::Words;

/// Plain minimax visits every game, so it needs small piles.
const MOST_PILES: usize = 3;
const MOST_STICKS: usize = 12;

pub fn best(session: &mut Session, words: &mut Words) -> Result<(), Stop> {
    let piles = if words.take("nim") { piles(words)? } else { Vec::new() };
    words.end()?;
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

fn piles(words: &mut Words) -> Result<Vec<u32>, Stop> {
    let piles = Vec::from_iter(std::iter::from_fn(|| words.number()));
    if piles.is_empty() {
        return Err(words.missing("a number of sticks"));
    }
    if piles.len() > MOST_PILES
        || piles.iter().copied().fold(0, usize::saturating_add) > MOST_STICKS
    {
        return Err(Stop::Usage(format!(
            "Nim has up to {MOST_PILES} piles here, and {MOST_STICKS} sticks in all"
        )));
    }
    Ok(piles.into_iter().map(|sticks| sticks as u32).collect())
}
