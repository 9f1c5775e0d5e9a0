//! Step 2.6: one cell, with no matrix, written plainly.

use arraycade::ch2::Spiral;

fn counter_clockwise(rows: u64, cols: u64, row: u64, col: u64) -> u64 {
    let ring = row.min(col).min(rows - 1 - row).min(cols - 1 - col);
    let height = rows - 2 * ring;
    let width = cols - 2 * ring;
    let before = rows * cols - height * width;
    let down = row - ring;
    let across = col - ring;
    if across == 0 || down == height - 1 {
        return before + down + across + 1;
    }
    let lap = 2 * (height - 1) + 2 * (width - 1);
    before + lap - (down + across) + 1
}

/// The number at `row` and `col` of `spiral`. Both count from 0, and lie inside it.
pub fn formula(spiral: Spiral, row: usize, col: usize) -> u64 {
    let rows = spiral.rows as u64;
    let cols = spiral.cols as u64;
    if spiral.clockwise {
        return counter_clockwise(cols, rows, col as u64, row as u64);
    }
    counter_clockwise(rows, cols, row as u64, col as u64)
}
