//! Step 3.5: a fair random move.

use arraycade::ch3::{Dice, Grid};

/// Every free cell, row by row.
pub fn free_cells(grid: &Grid) -> Vec<(usize, usize)> {
    (0..grid.rows())
        .flat_map(|row| (0..grid.cols()).map(move |col| (row, col)))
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
