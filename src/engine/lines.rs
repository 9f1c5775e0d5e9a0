//! From a grid to what the searches work on: cells numbered from 0, row by row, and lines.

use crate::ch1::Mark;
use crate::ch3::{DIRECTIONS, Grid};

/// Where a line lies. Its cells are `first`, `first + step` and so on, k in all.
#[derive(Clone, Copy)]
pub struct Span {
    first: usize,
    step: usize,
    k: usize,
}

impl Span {
    /// The cells of the line.
    pub fn cells(self) -> impl Iterator<Item = usize> {
        (0..self.k).map(move |nth| self.first + nth * self.step)
    }
}

/// Every line of `grid`. A longer run holds one of them, so it needs no rule of its own.
pub fn spans(grid: &Grid, k: usize) -> Vec<Span> {
    let (rows, cols, reach) = (grid.rows() as isize, grid.cols() as isize, k as isize - 1);
    let mut spans = Vec::new();
    for (down, right) in DIRECTIONS {
        for row in 0..rows - down * reach {
            for col in (0..cols).filter(|col| (0..cols).contains(&(col + right * reach))) {
                let (first, step) = ((row * cols + col) as usize, (down * cols + right) as usize);
                spans.push(Span { first, step, k });
            }
        }
    }
    spans
}

/// What each cell holds, row by row.
pub fn marks(grid: &Grid) -> impl Iterator<Item = Option<Mark>> {
    (0..grid.rows() * grid.cols()).map(|cell| grid[row_and_col(grid, cell)])
}

/// The side to move. X moves first.
pub fn mover(grid: &Grid) -> Mark {
    [Mark::X, Mark::O][marks(grid).flatten().count() % 2]
}

/// The row and column of a numbered cell.
pub fn row_and_col(grid: &Grid, cell: usize) -> (usize, usize) {
    (cell / grid.cols(), cell % grid.cols())
}
