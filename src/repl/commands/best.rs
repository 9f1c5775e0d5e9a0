//! `best`.

use super::prelude::*;
use crate::ch1;
use crate::ch5::adviser;

/// Plain minimax visits every game, so it needs small piles.
const MAX_PILES: usize = 3;
const MAX_STICKS: usize = 12;

pub fn best(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let piles = if args.take("nim") { piles(args)? } else { Vec::new() };
    args.end()?;
    let board = session.state.game.board();
    refuse_if(board.is_none() && piles.is_empty(), message!(best_only_3x3))?;
    session.screen.println(match adviser(board.unwrap_or_else(ch1::init), piles).advice() {
        None => message!(best_game_over),
        Some((choice, 1..)) => message!(best_wins { choice }),
        Some((choice, 0)) => message!(best_draws { choice }),
        Some((choice, _)) => message!(best_loses { choice }),
    })
}

fn piles(args: &mut CommandArgs) -> CommandResult<Vec<u32>> {
    let piles: Vec<_> = std::iter::from_fn(|| args.number()).collect();
    if piles.is_empty() {
        return Err(args.missing(keys::args_no_sticks, keys::args_not_sticks));
    }
    let sticks = piles.iter().copied().fold(0, usize::saturating_add);
    args.reject_if(
        piles.len() > MAX_PILES || sticks > MAX_STICKS,
        message!(best_big_piles { piles: MAX_PILES, sticks: MAX_STICKS }),
    )?;
    Ok(piles.into_iter().map(|sticks| sticks as u32).collect())
}
