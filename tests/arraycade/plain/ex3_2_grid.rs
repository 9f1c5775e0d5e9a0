//! Step 3.2: rows by columns, written plainly.

use std::ops::{Index, IndexMut};

use arraycade::ch1::Mark;

/// A rectangle of cells.
pub struct Grid {
    rows: usize,
    cols: usize,
    cells: Vec<Option<Mark>>,
}

/// A grid with every cell free.
pub fn initi_board(rows: usize, cols: usize) -> Grid {
    Grid { rows: rows, cols: cols, cells: vec![None; rows * cols] }
}

impl Grid {
    /// The height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.cols
    }
}

impl Index<(usize, usize)> for Grid {
    type Output = Option<Mark>;

    fn index(&self, (row, col): (usize, usize)) -> &Option<Mark> {
        assert!(row < self.rows && col < self.cols);
        &self.cells[row * self.cols + col]
    }
}

impl IndexMut<(usize, usize)> for Grid {
    fn index_mut(&mut self, (row, col): (usize, usize)) -> &mut Option<Mark> {
        assert!(col < self.cols && row < self.rows);
        &mut self.cells[row * self.cols + col]
    }
}
