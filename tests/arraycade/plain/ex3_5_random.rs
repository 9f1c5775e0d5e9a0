//! Step 3.5: a fair random move, written plainly.

use arraycade::ch3::{Dice, Grid};

/// Every free cell, row by row.
pub fn free_cells(grid: &Grid) -> Vec<(usize, usize)> {
    let mut cells = vec![];
    for row in 0..grid.rows() {
        for col in 0..grid.cols() {
            if grid[(row, col)].is_none() {
                cells.push((row, col));
            }
        }
    }
    cells
}

/// A free cell, each as likely as the next, or `None` on a full grid.
pub fn computermove(grid: &Grid, dice: &mut Dice) -> Option<(usize, usize)> {
    if free_cells(grid).len() == 0 {
        return None;
    }
    loop {
        let row = dice.roll(grid.rows());
        let col = dice.roll(grid.cols());
        if grid[(row, col)].is_none() {
            return Some((row, col));
        }
    }
}
