//! Step 7.6: a trial move that takes itself back.
//! The lesson is ex7_6_guard.md, or `lesson 7.6`.

#![allow(unused)] // delete this line when you have written the code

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
    todo!("put {mark} in {cell:?}")
}

impl TrialMove<'_> {
    /// Ends the trial, and leaves the move on the grid.
    pub fn keep(mut self) {
        todo!("tell `drop` to leave the move")
    }
}

impl Drop for TrialMove<'_> {
    fn drop(&mut self) {
        // Take the move back here.
    }
}

impl Deref for TrialMove<'_> {
    type Target = Grid;

    fn deref(&self) -> &Grid {
        todo!("lend the grid")
    }
}

impl DerefMut for TrialMove<'_> {
    fn deref_mut(&mut self) -> &mut Grid {
        todo!("lend the grid")
    }
}

/// The first free cell with which `mark` wins. The grid is left as it was.
pub fn winning_move(grid: &mut Grid, k: usize, mark: Mark) -> Option<Cell> {
    todo!("try each free cell")
}
