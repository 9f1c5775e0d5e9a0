//! Step 5.6: one error type for loading.
//! The lesson is ex5_6_errors.md, or `lesson 5.6`.

#![allow(unused_imports)] // some are unused until you write the code

use std::error::Error;
use std::fmt;
use std::io::{self, Read};
use std::num::ParseIntError;

use arraycade::ch1::Mark;
use arraycade::ch3::{Grid, MoveError, Spot, claim, initi_board};
use arraycade::ch5::Cell;

/// Why a saved game could not be loaded.
#[derive(Debug)]
pub enum LoadError {
    /// The system could not read the file.
    Unreadable(io::Error),
    /// Something else stands where a number should.
    BadNumber(ParseIntError),
    /// The rules refuse a move.
    BadMove(MoveError),
    /// Something else stands where a cell should.
    NotACell,
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            LoadError::Unreadable(_) => "the file cannot be read",
            LoadError::BadNumber(_) => "a whole number is needed",
            LoadError::BadMove(_) => "a mark cannot go there",
            LoadError::NotACell => "a cell is two small letters, such as `bc`",
        })
    }
}

impl Error for LoadError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        todo!("what lies behind {self:?}?")
    }
}

impl From<io::Error> for LoadError {
    fn from(error: io::Error) -> LoadError {
        todo!("wrap {error:?}")
    }
}

impl From<ParseIntError> for LoadError {
    fn from(error: ParseIntError) -> LoadError {
        todo!("wrap {error:?}")
    }
}

impl From<MoveError> for LoadError {
    fn from(error: MoveError) -> LoadError {
        todo!("wrap {error:?}")
    }
}

/// All the bytes of `input`.
pub fn read_all(input: &mut impl Read) -> Result<Vec<u8>, LoadError> {
    let mut bytes = Vec::new();
    input.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Puts `mark` in the cell that `value` names: the column's letter, and then
/// the row's.
pub fn put(
    grid: &mut Grid,
    value: &str,
    mark: Mark,
) -> Result<Cell, LoadError> {
    let letters = value.as_bytes();
    if letters.len() != 2
        || !letters.iter().all(|letter| letter.is_ascii_lowercase())
    {
        return Err(LoadError::NotACell);
    }
    let (col, row) =
        ((letters[0] - b'a') as usize, (letters[1] - b'a') as usize);
    claim(grid, Spot { row: row + 1, col: col + 1 }, mark)?;
    Ok((row, col))
}

/// The rows and columns of a size. `15` is a square, and `5:3` has 5 columns
/// and 3 rows.
pub fn parse_size(value: &str) -> Result<(usize, usize), LoadError> {
    todo!("read a size from {value:?}")
}

/// An empty grid of the size that `value` gives. Each side is from 3 to 20.
pub fn empty_grid(value: &str) -> Result<Grid, Box<dyn Error>> {
    todo!("make a grid of the size {value:?}")
}
