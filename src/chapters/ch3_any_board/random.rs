//! Step 3.5: a fair random move.

use arraycade::ch3::{Dice, Grid};

/// Every free cell, row by row.
pub fn free_cells(grid: &Grid) -> Vec<(usize, usize)> {
    let cols = grid.cols();
    (0..grid.rows() * cols)
        .map(|index| (index / cols, index % cols))
        .filter(|&cell| grid[cell].is_none())
        .collect()
}

/// A free cell, each as likely as the next, or `None` on a full grid.
pub fn computermove(grid: &Grid, dice: &mut Dice) -> Option<(usize, usize)> {
    let free = free_cells(grid);
    if free.is_empty() {
        return None;
    }
    Some(free[dice.roll(free.len())])
}
