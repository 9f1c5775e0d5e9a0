//! The types that the steps share with the exercises.

use std::fmt;

/// A player's mark. X moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// The first player.
    X,
    /// The second player.
    O,
}

impl Mark {
    /// The opponent's mark.
    pub fn other(self) -> Mark {
        match self {
            Mark::X => Mark::O,
            Mark::O => Mark::X,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Mark::X => "X",
            Mark::O => "O",
        })
    }
}

/// Nine cells, row by row from the top left. `None` is a free cell.
pub type Board = [Option<Mark>; 9];

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceError {
    /// The number is not from 1 to 9.
    NoSuchCell,
    /// The cell already holds a mark.
    Taken,
}

impl fmt::Display for PlaceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            PlaceError::NoSuchCell => "The cells are 1 to 9.",
            PlaceError::Taken => "That cell is taken.",
        })
    }
}

impl std::error::Error for PlaceError {}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This mark holds a line.
    Won(Mark),
    /// No cell is free, and nobody holds a line.
    Draw,
    /// There are moves left to play.
    Ongoing,
}
