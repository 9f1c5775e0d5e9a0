use std::error::Error;
use std::fmt;
use std::io::{self, Read};
use std::num::ParseIntError;

use arraycade::ch1::Mark;
use arraycade::ch3::{Grid, MoveError, Spot, claim, initi_board};
use arraycade::ch5::Cell;

#[derive(Debug)]
pub enum LoadError {
    Unreadable(io::Error),
    BadNumber(ParseIntError),
    BadMove(MoveError),
    NotACell,
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot load: {self:?}")
    }
}

impl Error for LoadError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        let inner: &(dyn Error + 'static) = match self {
            Self::Unreadable(inner) => inner,
            Self::BadNumber(inner) => inner,
            Self::BadMove(inner) => inner,
            _ => return None,
        };
        Some(inner)
    }
}

impl From<io::Error> for LoadError {
    fn from(inner: io::Error) -> Self {
        Self::Unreadable(inner)
    }
}

impl From<ParseIntError> for LoadError {
    fn from(inner: ParseIntError) -> Self {
        Self::BadNumber(inner)
    }
}

impl From<MoveError> for LoadError {
    fn from(inner: MoveError) -> Self {
        Self::BadMove(inner)
    }
}

pub fn read_all(input: &mut impl Read) -> Result<Vec<u8>, LoadError> {
    let mut bytes = Vec::new();
    input.read_to_end(&mut bytes).map_err(LoadError::from)?;
    Ok(bytes)
}

pub fn put(grid: &mut Grid, value: &str, mark: Mark) -> Result<Cell, LoadError> {
    let letters: Vec<char> = value.chars().collect();
    let [col @ 'a'..='z', row @ 'a'..='z'] = letters[..] else {
        return Err(LoadError::NotACell);
    };
    let cell = (row as usize - 'a' as usize, col as usize - 'a' as usize);
    claim(grid, Spot { row: cell.0 + 1, col: cell.1 + 1 }, mark)?;
    Ok(cell)
}

pub fn parse_size(value: &str) -> Result<(usize, usize), LoadError> {
    match value.split_once(':') {
        Some((cols, rows)) => Ok((rows.parse::<usize>()?, cols.parse::<usize>()?)),
        None => {
            let side = value.parse::<usize>()?;
            Ok((side, side))
        }
    }
}

pub fn empty_grid(value: &str) -> Result<Grid, Box<dyn Error>> {
    match parse_size(value) {
        Err(error) => Err(Box::new(error)),
        Ok((rows, cols)) if rows.min(cols) < 3 || rows.max(cols) > 20 => {
            Err(format!("{rows} by {cols} is not one of our boards").into())
        }
        Ok((rows, cols)) => Ok(initi_board(rows, cols)),
    }
}
