//! Step 3.4: a move typed as a row and a column.

use std::io::{self, BufRead, Write};
use std::str::FromStr;

use arraycade::ch1::Mark;
use arraycade::ch3::{Grid, MoveError};

/// A row and a column as a person types them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    /// The row, counted from 1.
    pub row: usize,
    /// The column, counted from 1.
    pub col: usize,
}

impl FromStr for Spot {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Spot, MoveError> {
        let mut words = text.split_whitespace();
        match (words.next(), words.next(), words.next()) {
            (Some(row), Some(col), None) => Ok(Spot {
                row: row.parse().map_err(|_| MoveError::NotTwoNumbers)?,
                col: col.parse().map_err(|_| MoveError::NotTwoNumbers)?,
            }),
            _ => Err(MoveError::NotTwoNumbers),
        }
    }
}

/// Puts `mark` at `spot`. A refused move leaves the grid as it was.
pub fn claim(grid: &mut Grid, spot: Spot, mark: Mark) -> Result<(), MoveError> {
    let has_row = spot.row >= 1 && spot.row <= grid.rows();
    let has_col = spot.col >= 1 && spot.col <= grid.cols();
    if !has_row || !has_col {
        return Err(MoveError::OffBoard);
    }
    let slot = &mut grid[(spot.row - 1, spot.col - 1)];
    if slot.is_some() {
        return Err(MoveError::Taken);
    }
    *slot = Some(mark);
    Ok(())
}

/// Asks until the answer is a free cell, and puts an X there. `false` if the
/// input ends.
pub fn playermove(
    input: &mut impl BufRead,
    output: &mut impl Write,
    grid: &mut Grid,
) -> io::Result<bool> {
    loop {
        write!(output, "Your row and column: ")?;
        output.flush()?;
        let mut line = String::new();
        if input.read_line(&mut line)? == 0 {
            return Ok(false);
        }
        let result = match line.parse::<Spot>() {
            Ok(spot) => claim(grid, spot, Mark::X),
            Err(error) => Err(error),
        };
        match result {
            Ok(()) => return Ok(true),
            Err(error) => writeln!(output, "{error}")?,
        }
    }
}
