//! Step 4.3: perfect play that wins soonest.
//!
//! What is good for one side is exactly as bad for the other, so a move is
//! worth the value of the next position with its sign changed.

use arraycade::ch1::{Board, Outcome, outcome};
use arraycade::ch4::Position;

/// The score for the side to move if the game is over.
pub fn final_score(board: &Board) -> Option<i32> {
    match outcome(board) {
        // The winner has just moved, so this side has lost. Sooner is worse.
        Outcome::Won(_) => Some(-1 - board.moves().len() as i32),
        Outcome::Draw => Some(0),
        Outcome::Ongoing => None,
    }
}

/// The score that the side to move ends with when both sides play their best.
pub fn value(board: &Board) -> i32 {
    if let Some(score) = final_score(board) {
        return score;
    }
    let mut best = i32::MIN;
    for cell in board.moves() {
        best = best.max(-value(&board.after(cell)));
    }
    best
}

/// A best cell for the side to move, or `None` if the game is over.
pub fn minimax(board: &Board) -> Option<usize> {
    if final_score(board).is_some() {
        return None;
    }
    let free = board.moves().into_iter();
    free.max_by_key(|&cell| -value(&board.after(cell)))
}
