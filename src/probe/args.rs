//! A probe's arguments, read one word at a time.

use std::ops::RangeInclusive;
use std::str::SplitWhitespace;

use crate::boards::{parse_grid, parse_size, to_board};
use crate::ch1::{Board, Mark};
use crate::ch2::{Matrix, Spiral};
use crate::ch3::Grid;
use crate::ch4::bits;
use crate::message::Message;

/// The words that are still to be read.
pub struct Args<'a>(SplitWhitespace<'a>);

impl<'a> Args<'a> {
    /// Starts at the first word of `text`.
    pub fn new(text: &'a str) -> Self {
        Args(text.split_whitespace())
    }

    /// The next word as it is.
    pub fn word(&mut self) -> &'a str {
        self.0.next().unwrap_or_default()
    }

    /// All the remaining words.
    pub fn rest(&mut self) -> Vec<&'a str> {
        self.0.by_ref().collect()
    }

    /// A position of any shape.
    pub fn grid(&mut self) -> Result<Grid, Message> {
        parse_grid(self.word())
    }

    /// A position of 3 by 3.
    pub fn board(&mut self) -> Result<Board, Message> {
        to_board(&self.grid()?).ok_or_else(|| message!(arg_board))
    }

    /// `X` or `O`.
    pub fn mark(&mut self) -> Result<Mark, Message> {
        match self.word() {
            "X" => Ok(Mark::X),
            "O" => Ok(Mark::O),
            word => Err(message!(arg_mark { word })),
        }
    }

    /// A whole number within `range`.
    pub fn number(&mut self, range: RangeInclusive<usize>) -> Result<usize, Message> {
        let word = self.word();
        let number = word.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| message!(arg_number { word, min: range.start(), max: range.end() }))
    }

    /// A seed for dice.
    pub fn seed(&mut self) -> Result<u64, Message> {
        Ok(self.number(0..=usize::MAX)? as u64)
    }

    /// A score from -100 to 100.
    pub fn score(&mut self) -> Result<i32, Message> {
        let word = self.word();
        let score = word.parse().ok().filter(|score| (-100..=100).contains(score));
        score.ok_or_else(|| message!(arg_score { word }))
    }

    /// Rows and columns, each from 1 to `longest`.
    pub fn size(&mut self, longest: usize) -> Result<(usize, usize), Message> {
        let word = self.word();
        let fits = |side| (1..=longest).contains(&side);
        let size = parse_size(word).filter(|&(rows, cols)| fits(rows) && fits(cols));
        size.ok_or_else(|| message!(arg_size { word, max: longest }))
    }

    /// A board and a mark, as the bits of that mark and of the other.
    pub fn bitboards(&mut self) -> Result<(u16, u16), Message> {
        let (board, mark) = (self.board()?, self.mark()?);
        Ok((bits(&board, mark), bits(&board, mark.other())))
    }

    /// All the remaining words, as in `[1,2][3,4]`.
    pub fn matrix(&mut self) -> Result<Matrix, Message> {
        let text = self.rest().join(",");
        let rows = text.strip_prefix('[').ok_or(message!(arg_rows))?.split('[');
        let numbers = |row: &str| {
            row.split([',', ']']).filter(|word| !word.is_empty()).map(str::parse).collect()
        };
        rows.map(numbers).collect::<Result<_, _>>().map_err(|_| message!(arg_row_numbers))
    }

    /// A size, and then `cw` or `ccw`.
    pub fn spiral(&mut self, longest: usize) -> Result<Spiral, Message> {
        let (rows, cols) = self.size(longest)?;
        let clockwise = self.word() == "cw";
        Ok(Spiral { rows, cols, clockwise })
    }
}
