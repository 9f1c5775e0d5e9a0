//! Step 1.7: the textbook's computer.
//! The lesson is ex1_7_autosele.md, or `lesson 1.7`.

#[allow(unused_imports)] // unused until you write the code
use arraycade::ch1::{Board, Mark, place, win};

/// The cell that a few rules choose for `mark`, or `None` on a full board.
pub fn autosele(board: &Board, mark: Mark) -> Option<usize> {
    todo!("choose a cell for {mark} on {board:?}")
}
