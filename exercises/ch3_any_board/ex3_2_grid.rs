//! Step 3.2: rows by columns. The lesson is ex3_2_grid.md, or `lesson 3.2`.

use std::ops::{Index, IndexMut};

use arraycade::ch1::Mark;

/// A rectangle of cells.
pub struct Grid {
    // your fields go here
}

/// A grid with every cell free.
pub fn initi_board(rows: usize, cols: usize) -> Grid {
    todo!("make a grid of {rows} by {cols}")
}

impl Grid {
    /// The height.
    pub fn rows(&self) -> usize {
        todo!("count the rows")
    }

    /// The width.
    pub fn cols(&self) -> usize {
        todo!("count the columns")
    }
}

impl Index<(usize, usize)> for Grid {
    type Output = Option<Mark>;

    fn index(&self, (row, col): (usize, usize)) -> &Option<Mark> {
        todo!("lend the cell at {row}, {col}")
    }
}

impl IndexMut<(usize, usize)> for Grid {
    fn index_mut(&mut self, (row, col): (usize, usize)) -> &mut Option<Mark> {
        todo!("lend the cell at {row}, {col} for writing")
    }
}
