//! Ranks the moves on the board by alpha-beta, deeper and deeper, for when nothing is proved.

use std::cmp::Reverse;

use super::board::ShapeBoard;
use super::leaves::{DECISIVE, WIN};
use super::search::{AlphaBeta, STEP, SearchFrame};
use crate::engine::budget::{Budget, OutOfBudget};

/// The deepest search, in moves.
const MAX_DEPTH: usize = 60;

/// How many moves are ranked, unless all of them seem to lose.
const WIDTH: usize = 32;

/// How many depths in a row must see the end of the game before the search stops early.
const CONFIRMATIONS: u32 = 5;

/// A move and its score for the side that plays it.
#[derive(Clone, Copy)]
pub struct ScoredMove {
    /// The move.
    pub cell: usize,
    /// More is better.
    pub score: i32,
    /// Whether the search was cut once the move was seen to be no better than an earlier one.
    /// The score is then only an upper bound.
    pub cut: bool,
}

/// Searches `cells`, which come with the likeliest first, until the budget runs out. Returns a
/// depth and its ranking, with the best move first.
pub fn deepen(
    board: &mut ShapeBoard,
    cells: &[usize],
    budget: &mut Budget,
) -> Option<(u32, Vec<ScoredMove>)> {
    let mut search = AlphaBeta::new(budget);
    let mut cells = cells.to_vec();
    let mut finished = None;
    let mut decided = 0;
    for depth in 1..=board.free_cells().len().min(MAX_DEPTH) as u32 {
        let mut ranking = Vec::new();
        let outcome = rank(&mut search, board, &cells, depth, &mut ranking);
        // Upper bounds say little about order, so the moves that were cut stay as they were.
        ranking.sort_by_key(|scored| Reverse((!scored.cut).then_some(scored.score)));
        if outcome.is_err() {
            return merge_partial(finished, (depth, ranking));
        }
        decided = if ranking[0].score.abs() > DECISIVE { decided + 1 } else { 0 };
        cells.iter_mut().zip(&ranking).for_each(|(cell, scored)| *cell = scored.cell);
        finished = Some((depth, ranking));
        if decided == CONFIRMATIONS {
            break;
        }
    }
    finished
}

/// The last `finished` depth, corrected by what the next one found before it was stopped.
fn merge_partial(
    finished: Option<(u32, Vec<ScoredMove>)>,
    partial: (u32, Vec<ScoredMove>),
) -> Option<(u32, Vec<ScoredMove>)> {
    let Some(best) = partial.1.first() else {
        return finished;
    };
    let Some((depth, mut ranking)) = finished else {
        return Some(partial);
    };
    if best.score >= -DECISIVE && best.cell != ranking[0].cell {
        return Some(partial);
    }
    // If the favourites have just been seen to lose, any other move has a better chance.
    let tried = partial.1.len();
    if best.score < -DECISIVE && ranking.get(tried).is_some_and(|next| next.score >= -DECISIVE) {
        ranking.drain(..tried);
    }
    Some((depth, ranking))
}

/// Scores the first of `cells`, and more of them for as long as all seem to lose.
fn rank(
    search: &mut AlphaBeta,
    board: &mut ShapeBoard,
    cells: &[usize],
    depth: u32,
    ranking: &mut Vec<ScoredMove>,
) -> Result<(), OutOfBudget> {
    let mut frame = SearchFrame { depth: depth as i32 * STEP, ply: 0, alpha: -WIN, beta: WIN };
    for (nth, &cell) in cells.iter().enumerate() {
        if nth >= WIDTH && frame.alpha > -DECISIVE {
            break;
        }
        let score = search.try_move(board, cell, frame, STEP, (nth > 0).then_some(0))?;
        ranking.push(ScoredMove { cell, score, cut: score <= frame.alpha });
        frame.alpha = frame.alpha.max(score);
    }
    Ok(())
}
