//! Step 1.5: whose turn, and is it over?
//! The lesson is ex1_5_outcome.md, or `lesson 1.5`.

#[allow(unused_imports)] // unused until you write the code
use arraycade::ch1::{Board, Mark, Outcome, win};

/// The side to move: X when the number of marks is even.
pub fn turn(board: &Board) -> Mark {
    todo!("whose turn is it on {board:?}?")
}

/// Won, drawn or still going.
pub fn outcome(board: &Board) -> Outcome {
    todo!("how does {board:?} stand?")
}
