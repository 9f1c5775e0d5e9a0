//! The score where the search ends. Fours are played out first, as they change everything.

use super::board::ShapeBoard;
use super::moves::{fork_stoppers, ranked};
use super::shape::Force;
use crate::engine::budget::{Budget, OutOfBudget};

/// The score of a win right now. Each move of delay takes one off, so the quicker win is better.
pub const WIN: i32 = 1_000_000;

/// A score beyond this comes from the end of a game, and not from the weights.
pub const DECISIVE: i32 = WIN - 1000;

/// No score from the weights goes beyond this.
pub const MAX_ESTIMATE: i32 = 20_000;

/// The longest chain of fours that is followed.
const MAX_CHAIN: u8 = 12;

/// Where a search stands. A score of `alpha` or less is an upper bound, and one of `beta` or more
/// is a lower bound.
#[derive(Clone, Copy)]
pub struct SearchFrame {
    /// The depth that is left.
    pub depth: i32,
    /// The moves played since the search began.
    pub ply: i32,
    /// The score that the side to move is already sure of.
    pub alpha: i32,
    /// The score that the other side will not allow.
    pub beta: i32,
}

impl SearchFrame {
    /// The other side's view, one move on and `cost` less deep.
    pub fn next(self, cost: i32) -> SearchFrame {
        SearchFrame {
            depth: self.depth - cost,
            ply: self.ply + 1,
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }
}

/// The score by the weights alone. A lead of 1000 stands for odds of about 3 to 1.
pub fn estimate(board: &ShapeBoard) -> i32 {
    board.score().clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
}

/// The score of a position that is plainly won or lost, `ply` moves into the search.
pub fn obvious_result(board: &ShapeBoard, ply: i32) -> Option<i32> {
    let own = board.mover;
    let enemy = board.mover.other();
    let has = |force| board.count(own, force) > 0;
    match board.count(enemy, Force::Five) {
        _ if has(Force::Five) => Some(WIN - ply - 1),
        0 if has(Force::Fork) => Some(WIN - ply - 3),
        0 if (has(Force::FourThree) || has(Force::TwoThrees)) && !board.has_four(enemy) => {
            Some(WIN - ply - 5)
        }
        0 | 1 => None,
        _ => Some(-(WIN - ply - 2)),
    }
}

/// The score for the side to move, once the forced moves are over.
pub fn quiescence(
    board: &mut ShapeBoard,
    mut frame: SearchFrame,
    budget: &mut Budget,
) -> Result<i32, OutOfBudget> {
    let SearchFrame { ply, beta, .. } = frame;
    budget.visit()?;
    if let Some(score) = obvious_result(board, ply) {
        return Ok(score);
    }
    let block = board.threats(board.mover.other()).next();
    if let Some(block) = block {
        return Ok(-board.after(block, |board| quiescence(board, frame.next(0), budget))?);
    }
    let stoppers = fork_stoppers(board);
    if stoppers.is_none() && estimate(board) >= beta {
        return Ok(estimate(board));
    }
    if let Some(score) = win_by_fours(board, ply, MAX_CHAIN, budget)? {
        return Ok(score);
    }
    let Some(stoppers) = stoppers else {
        return Ok(estimate(board));
    };
    let mut best = -(WIN - ply - 4);
    if board.has_four(board.mover) {
        best = -MAX_ESTIMATE; // A four might still save the game.
    }
    for cell in ranked(board, stoppers) {
        frame.alpha = frame.alpha.max(best);
        best = best.max(-board.after(cell, |board| quiescence(board, frame.next(0), budget))?);
        if best >= beta {
            break;
        }
    }
    Ok(best)
}

/// The score of a win by at most `links` fours in a row, if the side to move has one.
fn win_by_fours(
    board: &mut ShapeBoard,
    ply: i32,
    links: u8,
    budget: &mut Budget,
) -> Result<Option<i32>, OutOfBudget> {
    let own = board.mover;
    let promising = board.count(own, Force::FourAndMore) + board.count(own, Force::FourThree);
    if links == 0 || promising == 0 {
        return Ok(None);
    }
    let width = if links == MAX_CHAIN { 8 } else { 2 };
    for cell in ranked(board, board.fours(own, Force::FourAndMore)).into_iter().take(width) {
        budget.visit()?;
        let block = board.threats_after(cell, own)[0];
        if board.force(block, own.other()) >= Force::Four {
            continue; // The block would make a threat of its own.
        }
        let next = |board: &mut ShapeBoard| match obvious_result(board, ply + 2) {
            Some(score) => Ok(Some(score)),
            None => win_by_fours(board, ply + 2, links - 1, budget),
        };
        if let Some(score) = board.after(cell, |board| board.after(block, next))? {
            return Ok(Some(score));
        }
    }
    Ok(None)
}
