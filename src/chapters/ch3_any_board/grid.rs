//! Step 3.2: a board of rows by columns.

use std::ops::{Index, IndexMut};

use arraycade::ch1::Mark;

/// A rectangle of cells. `grid[(row, col)]` is one of them, and panics outside
/// the rectangle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    cols: usize,
    cells: Vec<Vec<Option<Mark>>>,
}

/// A grid with every cell free.
pub fn initi_board(rows: usize, cols: usize) -> Grid {
    Grid { cols, cells: vec![vec![None; cols]; rows] }
}

impl Grid {
    /// The height.
    pub fn rows(&self) -> usize {
        self.cells.len()
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.cols
    }
}

impl Index<(usize, usize)> for Grid {
    type Output = Option<Mark>;

    fn index(&self, (row, col): (usize, usize)) -> &Option<Mark> {
        &self.cells[row][col]
    }
}

impl IndexMut<(usize, usize)> for Grid {
    fn index_mut(&mut self, (row, col): (usize, usize)) -> &mut Option<Mark> {
        &mut self.cells[row][col]
    }
}
