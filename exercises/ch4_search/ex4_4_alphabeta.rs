//! Step 4.4: the same answers from far fewer positions.
//! The lesson is ex4_4_alphabeta.md, or `lesson 4.4`.

#[allow(unused_imports)] // unused until you write the code
use arraycade::ch4::{INFINITY, Position};

/// The value of `position` if that lies between `alpha` and `beta`, and
/// otherwise a bound.
pub fn search(position: &impl Position, alpha: i32, beta: i32) -> i32 {
    todo!("search {:?} from {alpha} to {beta}", position.board())
}

/// A best cell for the side to move, or `None` if the game is over.
pub fn alphabeta(position: &impl Position) -> Option<usize> {
    todo!("choose a cell on {:?}", position.board())
}
