//! Step 4.3: perfect play that wins soonest.
//! The lesson is ex4_3_minimax.md, or `lesson 4.3`.

#[allow(unused_imports)] // unused until you write the code
use arraycade::ch1::{Board, Outcome, outcome};
#[allow(unused_imports)]
use arraycade::ch4::Position;

/// The score that the side to move ends with when both sides play their best.
pub fn value(board: &Board) -> i32 {
    todo!("what is {board:?} worth?")
}

/// A best cell for the side to move, or `None` if the game is over.
pub fn minimax(board: &Board) -> Option<usize> {
    todo!("choose a cell on {board:?}")
}
