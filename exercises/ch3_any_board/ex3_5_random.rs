//! Step 3.5: a fair random move.
//! The lesson is ex3_5_random.md, or `lesson 3.5`.

use arraycade::ch3::{Dice, Grid};

/// Every free cell, row by row.
pub fn free_cells(grid: &Grid) -> Vec<(usize, usize)> {
    todo!("list the free cells of {grid:?}")
}

/// A free cell, each as likely as the next, or `None` on a full grid.
pub fn computermove(grid: &Grid, dice: &mut Dice) -> Option<(usize, usize)> {
    todo!("choose a cell of {grid:?} with {dice:?}")
}
