//! Step 4.4: minimax's answers from far fewer positions.
//!
//! The side to move is already sure of `alpha` elsewhere, and the opponent can
//! already hold it to `beta`. Only a value between the two can change anybody's
//! mind.

use arraycade::ch4::{INFINITY, Position};

/// The value of `position`, if that lies strictly between `alpha` and `beta`.
///
/// For a value of `alpha` or less, the result is `alpha` or less. For a value
/// of `beta` or more, the result is `beta` or more.
pub fn search(position: &impl Position, mut alpha: i32, beta: i32) -> i32 {
    if let Some(score) = position.final_score() {
        return score;
    }
    let mut best = -INFINITY;
    for cell in position.moves() {
        best = best.max(-search(&position.after(cell), -beta, -alpha));
        alpha = alpha.max(best);
        if alpha >= beta {
            // The cut: the opponent will never let the game come here.
            break;
        }
    }
    best
}

/// A best cell for the side to move, or `None` if the game is over.
pub fn alphabeta(position: &impl Position) -> Option<usize> {
    if position.final_score().is_some() {
        return None;
    }
    let mut choice = None;
    let mut alpha = -INFINITY;
    for cell in position.moves() {
        let score = -search(&position.after(cell), -INFINITY, -alpha);
        // A score equal to alpha is only a bound: the move may really be worse.
        if score > alpha {
            alpha = score;
            choice = Some(cell);
        }
    }
    choice
}
