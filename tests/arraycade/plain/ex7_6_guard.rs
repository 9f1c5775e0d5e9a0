use std::ops::{Deref, DerefMut};

use arraycade::ch1::Mark;
use arraycade::ch3::{Grid, free_cells, winner};
use arraycade::ch5::Cell;

pub struct TrialMove<'a> {
    grid: &'a mut Grid,
    cell: Cell,
}

pub fn try_move(grid: &mut Grid, cell: Cell, mark: Mark) -> Option<TrialMove<'_>> {
    if free_cells(grid).contains(&cell) {
        grid[cell] = Some(mark);
        Some(TrialMove { grid, cell })
    } else {
        None
    }
}

impl TrialMove<'_> {
    pub fn keep(self) {
        std::mem::forget(self);
    }
}

impl Drop for TrialMove<'_> {
    fn drop(&mut self) {
        self.grid[self.cell].take();
    }
}

impl Deref for TrialMove<'_> {
    type Target = Grid;

    fn deref(&self) -> &Self::Target {
        self.grid
    }
}

impl DerefMut for TrialMove<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.grid
    }
}

pub fn winning_move(grid: &mut Grid, k: usize, mark: Mark) -> Option<Cell> {
    free_cells(grid)
        .into_iter()
        .find(|&cell| winner(&try_move(grid, cell, mark).unwrap(), k).is_some())
}
