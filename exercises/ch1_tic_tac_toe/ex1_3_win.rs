//! Step 1.3: has this player won? The lesson is ex1_3_win.md, or `lesson 1.3`.

use arraycade::ch1::{Board, Mark};

/// Whether `mark` holds a whole row, column or diagonal.
pub fn win(board: &Board, mark: Mark) -> bool {
    todo!("has {mark} a line on {board:?}?")
}
