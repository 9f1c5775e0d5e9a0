//! Step 3.4: a row and a column.
//! The lesson is ex3_4_player.md, or `lesson 3.4`.

use std::io::{self, BufRead, Write};
use std::str::FromStr;

use arraycade::ch1::Mark;
use arraycade::ch3::{Grid, MoveError};

/// A row and a column as a person types them, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub row: usize,
    pub col: usize,
}

impl FromStr for Spot {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Spot, MoveError> {
        todo!("read two numbers from {text:?}")
    }
}

/// Puts `mark` at `spot`. A refused move leaves the grid as it was.
pub fn claim(grid: &mut Grid, spot: Spot, mark: Mark) -> Result<(), MoveError> {
    todo!("put {mark} at {spot:?} of {grid:?}")
}

/// Asks until the answer is a free cell, and puts an X there. `false` if the
/// input ends.
pub fn playermove(
    input: &mut impl BufRead,
    output: &mut impl Write,
    grid: &mut Grid,
) -> io::Result<bool> {
    let _ = (input, output, grid); // delete this line
    todo!("ask for a move")
}
