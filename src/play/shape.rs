//! The size of a board, and its cells.

use std::fmt;

use crate::boards::MAX_SIDE;
use crate::ch5::Cell;
use crate::message::Message;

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
    pub fn new(rows: usize, cols: usize, k: Option<usize>) -> Result<Shape, Message> {
        if [rows, cols].iter().any(|side| !(3..=MAX_SIDE).contains(side)) {
            return Err(message!(shape_bad_side { max: MAX_SIDE }));
        }
        let k = k.unwrap_or(rows.min(cols).min(5));
        let longer = rows.max(cols);
        match k {
            _ if (3..=longer).contains(&k) => Ok(Shape { rows, cols, k }),
            _ if longer == 3 => Err(message!(shape_only_three)),
            _ => Err(message!(shape_bad_k { rows, cols, longer })),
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
        let index = number.checked_sub(1)?;
        (index < self.cells()).then(|| (index / self.cols, index % self.cols))
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Shape { rows, cols, k } = self;
        message!(shape_name { rows, cols, k }).fmt(f)
    }
}
