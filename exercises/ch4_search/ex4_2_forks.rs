//! Step 4.2: autosele, made unbeatable.
//! The lesson is ex4_2_forks.md, or `lesson 4.2`.

#[allow(unused_imports)] // unused until you write the code
use arraycade::ch1::{Board, Mark, win};
#[allow(unused_imports)]
use arraycade::ch4::Position;

/// Every free cell where `mark` would win at once, in order.
pub fn threats(board: &Board, mark: Mark) -> Vec<usize> {
    todo!("where would {mark} win on {board:?}?")
}

/// Every free cell that does not win at once, but leaves `mark` two threats or
/// more, in order.
pub fn forks(board: &Board, mark: Mark) -> Vec<usize> {
    todo!("where would {mark} fork on {board:?}?")
}

/// A cell for `mark` that never leads to a lost game, or `None` on a full
/// board.
pub fn unbeatable(board: &Board, mark: Mark) -> Option<usize> {
    todo!("choose a cell for {mark} on {board:?}")
}
