//! Step 7.6: a trial move that takes itself back.

use std::ops::{Deref, DerefMut};

use arraycade::ch1::Mark;
use arraycade::ch3::{Grid, free_cells, winner};
use arraycade::ch5::Cell;

/// A move that is on the grid for as long as this value lives.
pub struct TrialMove<'a> {
    grid: &'a mut Grid,
    cell: Cell,
    is_kept: bool,
}

/// Puts `mark` in `cell` for now. `None` if the cell is taken, or off the grid.
pub fn try_move(
    grid: &mut Grid,
    cell: Cell,
    mark: Mark,
) -> Option<TrialMove<'_>> {
    let (row, col) = cell;
    if row >= grid.rows() || col >= grid.cols() || grid[cell].is_some() {
        return None;
    }
    grid[cell] = Some(mark);
    Some(TrialMove { grid, cell, is_kept: false })
}

impl TrialMove<'_> {
    /// Ends the trial, and leaves the move on the grid.
    pub fn keep(mut self) {
        self.is_kept = true;
    }
}

impl Drop for TrialMove<'_> {
    fn drop(&mut self) {
        if !self.is_kept {
            self.grid[self.cell] = None;
        }
    }
}

impl Deref for TrialMove<'_> {
    type Target = Grid;

    fn deref(&self) -> &Grid {
        self.grid
    }
}

impl DerefMut for TrialMove<'_> {
    fn deref_mut(&mut self) -> &mut Grid {
        self.grid
    }
}

/// The first free cell with which `mark` wins. The grid is left as it was.
pub fn winning_move(grid: &mut Grid, k: usize, mark: Mark) -> Option<Cell> {
    for cell in free_cells(grid) {
        let trial = try_move(grid, cell, mark)?;
        if winner(&trial, k) == Some(mark) {
            return Some(cell); // `trial` is dropped on this way out too
        }
    }
    None
}
