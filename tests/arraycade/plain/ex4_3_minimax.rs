//! Step 4.3: perfect play that wins soonest, written plainly.

use arraycade::ch1::{Board, Outcome, outcome};
use arraycade::ch4::Position;

/// The score that the side to move ends with when both sides play their best.
pub fn value(board: &Board) -> i32 {
    let result = outcome(board);
    if result == Outcome::Draw {
        return 0;
    }
    if result != Outcome::Ongoing {
        return -(1 + board.moves().len() as i32);
    }
    let mut best = -100;
    for cell in board.moves() {
        let worth = -value(&board.after(cell));
        if worth > best {
            best = worth;
        }
    }
    best
}

/// A best cell for the side to move, or `None` if the game is over.
pub fn minimax(board: &Board) -> Option<usize> {
    if outcome(board) != Outcome::Ongoing {
        return None;
    }
    let target = value(board);
    for cell in board.moves() {
        if -value(&board.after(cell)) == target {
            return Some(cell);
        }
    }
    None
}
