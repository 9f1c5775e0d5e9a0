//! The types that the steps share with the exercises.

use std::fmt;

use arraycade::ch3::Grid;

/// An answer to the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Play a game.
    Play,
    /// Leave the program.
    Quit,
}

/// Why a typed move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    /// The text is not a row and a column.
    NotTwoNumbers,
    /// The grid has no such row, or no such column.
    OffBoard,
    /// The cell already holds a mark.
    Taken,
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            MoveError::NotTwoNumbers => "Type two numbers, such as 2 3.",
            MoveError::OffBoard => "That is off the board.",
            MoveError::Taken => "That cell is taken.",
        })
    }
}

impl std::error::Error for MoveError {}

/// Anything that can take the computer's side.
pub trait Opponent {
    /// A free cell of `grid`, or `None` if it is full.
    fn choose(&mut self, grid: &Grid) -> Option<(usize, usize)>;
}
