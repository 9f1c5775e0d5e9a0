//! Step 4.4: the same answers from far fewer positions, written plainly.

use arraycade::ch4::{INFINITY, Position};

/// The value of `position` if that lies between `alpha` and `beta`, and otherwise a bound.
pub fn search(position: &impl Position, mut alpha: i32, beta: i32) -> i32 {
    if let Some(score) = position.final_score() {
        return score;
    }
    for cell in position.moves() {
        let worth = -search(&position.after(cell), -beta, -alpha);
        if worth >= beta {
            return beta;
        }
        if worth > alpha {
            alpha = worth;
        }
    }
    alpha
}

/// A best cell for the side to move, or `None` if the game is over.
pub fn alphabeta(position: &impl Position) -> Option<usize> {
    if position.final_score().is_some() {
        return None;
    }
    let mut best = -INFINITY;
    let mut choice = None;
    for cell in position.moves() {
        let worth = -search(&position.after(cell), -INFINITY, INFINITY);
        if worth > best {
            best = worth;
            choice = Some(cell);
        }
    }
    choice
}
