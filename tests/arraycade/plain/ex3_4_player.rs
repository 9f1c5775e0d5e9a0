//! Step 3.4: a row and a column, written plainly.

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
        let mut numbers = vec![];
        for word in text.split_whitespace() {
            match word.parse::<usize>() {
                Ok(number) => numbers.push(number),
                Err(_) => return Err(MoveError::NotTwoNumbers),
            }
        }
        if numbers.len() != 2 {
            return Err(MoveError::NotTwoNumbers);
        }
        Ok(Spot { row: numbers[0], col: numbers[1] })
    }
}

/// Puts `mark` at `spot`. A refused move leaves the grid as it was.
pub fn claim(grid: &mut Grid, spot: Spot, mark: Mark) -> Result<(), MoveError> {
    if spot.row < 1 || spot.row > grid.rows() || spot.col < 1 || spot.col > grid.cols() {
        return Err(MoveError::OffBoard);
    }
    if grid[(spot.row - 1, spot.col - 1)].is_some() {
        return Err(MoveError::Taken);
    }
    grid[(spot.row - 1, spot.col - 1)] = Some(mark);
    Ok(())
}

/// Asks until the answer is a free cell, and puts an X there. `false` if the input ends.
pub fn playermove(
    input: &mut impl BufRead,
    output: &mut impl Write,
    grid: &mut Grid,
) -> io::Result<bool> {
    loop {
        writeln!(output, "Row and column?")?;
        let mut line = String::new();
        if input.read_line(&mut line)? == 0 {
            return Ok(false);
        }
        match line.parse::<Spot>() {
            Ok(spot) => match claim(grid, spot, Mark::X) {
                Ok(()) => return Ok(true),
                Err(error) => writeln!(output, "{error}")?,
            },
            Err(error) => writeln!(output, "{error}")?,
        }
    }
}
