//! Ranks the moves on the board by alpha-beta, deeper and deeper, for when nothing is proved.

use super::board::ShapeBoard;
use super::leaves::{DECISIVE, SearchFrame, WIN};
use super::search::{AlphaBeta, STEP};
use crate::engine::budget::Budget;

/// The deepest search, in moves.
const MAX_DEPTH: usize = 60;

/// How many moves are ranked, unless all of them seem to lose.
const WIDTH: usize = 32;

/// How many depths in a row must see the end of the game before the search stops early.
const CONFIRMATIONS: u32 = 5;

/// A move and its score for the side that plays it.
pub struct ScoredMove {
    /// The move.
    pub cell: usize,
    /// More is better.
    pub score: i32,
    /// Whether the search was cut once the move was seen to be no better than an earlier one.
    /// The score is then only an upper bound.
    pub cut: bool,
}

/// What a search of one depth has found.
pub struct Ranking {
    pub depth: i32,
    /// The best comes first. Empty if there was no time to score any.
    pub moves: Vec<ScoredMove>,
}

/// Searches `cells`, which come with the likeliest first, until the budget runs out.
pub fn deepen(board: &mut ShapeBoard, mut cells: Vec<usize>, budget: &mut Budget) -> Ranking {
    let mut search = AlphaBeta::new(budget);
    let mut finished = Ranking { depth: 0, moves: Vec::new() };
    let mut decided = 0;
    for depth in 1..=board.first_moves.len().min(MAX_DEPTH) as i32 {
        let mut moves = Vec::new();
        let mut frame = SearchFrame { depth: depth * STEP, ply: 0, alpha: -WIN, beta: WIN };
        for (nth, &cell) in cells.iter().enumerate() {
            if nth >= WIDTH && frame.alpha > -DECISIVE {
                break;
            }
            let Ok(score) = search.try_move(board, cell, frame, STEP, (nth > 0).then_some(0))
            else {
                return merge_partial(finished, Ranking { depth, moves });
            };
            // A move that is not cut is the best so far. The others stay in their order.
            let cut = score <= frame.alpha;
            moves.insert(if cut { nth } else { 0 }, ScoredMove { cell, score, cut });
            frame.alpha = frame.alpha.max(score);
        }
        decided = if moves[0].score.abs() > DECISIVE { decided + 1 } else { 0 };
        cells.iter_mut().zip(&moves).for_each(|(cell, scored)| *cell = scored.cell);
        finished = Ranking { depth, moves };
        if decided == CONFIRMATIONS {
            break;
        }
    }
    finished
}

/// The last `finished` depth, corrected by what the next one found before it was stopped.
fn merge_partial(mut finished: Ranking, partial: Ranking) -> Ranking {
    let Some(best) = partial.moves.first() else { return finished };
    let loses = |scored: &ScoredMove| scored.score < -DECISIVE;
    if finished.moves.first().is_none_or(|old| !loses(best) && best.cell != old.cell) {
        return partial;
    }
    // If the favourites have just been seen to lose, any other move has a better chance.
    let tried = partial.moves.len();
    if loses(best) && finished.moves.get(tried).is_some_and(|next| !loses(next)) {
        finished.moves.drain(..tried);
    }
    finished
}
