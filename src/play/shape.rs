//! The size of a board, and its cells.

use std::fmt;

use crate::boards::MAX_SIDE;

/// A row and a column, from 0.
pub type Cell = (usize, usize);

/// A board's size, and how many in a row win on it.
#[derive(Clone, Copy, PartialEq)]
pub struct Shape {
    pub rows: usize,
    pub cols: usize,
    pub k: usize,
}

impl Shape {
    pub const CLASSIC: Shape = Shape { rows: 3, cols: 3, k: 3 };

    /// Without a `k`, it is the least of the rows, the columns and 5.
    pub fn new(rows: usize, cols: usize, k: Option<usize>) -> Result<Shape, String> {
        if [rows, cols].iter().any(|side| !(3..=MAX_SIDE).contains(side)) {
            return Err(format!("a board's sides are 3 to {MAX_SIDE}"));
        }
        let (k, longer) = (k.unwrap_or(rows.min(cols).min(5)), rows.max(cols));
        match k {
            _ if (3..=longer).contains(&k) => Ok(Shape { rows, cols, k }),
            _ if longer == 3 => Err("on 3x3, K can only be 3".to_string()),
            _ => Err(format!("on {rows}x{cols}, K is 3 to {longer}")),
        }
    }

    pub fn has_usual_k(self) -> bool {
        Shape::new(self.rows, self.cols, None) == Ok(self)
    }

    pub fn cells(self) -> usize {
        self.rows * self.cols
    }

    /// The number that a person types for `cell`.
    pub fn number(self, (row, col): Cell) -> usize {
        row * self.cols + col + 1
    }

    /// The cell that has this number, if any has.
    pub fn cell(self, number: usize) -> Option<Cell> {
        (1..=self.cells())
            .contains(&number)
            .then(|| ((number - 1) / self.cols, (number - 1) % self.cols))
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}, {} in a row", self.rows, self.cols, self.k)
    }
}
