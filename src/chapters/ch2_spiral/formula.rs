//! Step 2.6: one cell's number, with no matrix and no loop.
//!
//! A spiral is a nest of rings. Count the cells in the rings outside this one,
//! then add how far round its own ring the cell lies.
//!
//! ```text
//! 0 0 0 0 0
//! 0 1 1 1 0     a cell's ring is its distance from the nearest edge
//! 0 1 1 1 0
//! 0 0 0 0 0
//! ```

use arraycade::ch2::Spiral;

/// The number at `row` and `col` of `spiral`. Both count from 0, and are in it.
pub fn formula(spiral: Spiral, row: usize, col: usize) -> u64 {
    let (rows, cols) = (spiral.rows as u64, spiral.cols as u64);
    let (row, col) = (row as u64, col as u64);
    if spiral.clockwise {
        // Swapping rows with columns turns one spiral into the other.
        down_first(cols, rows, col, row)
    } else {
        down_first(rows, cols, row, col)
    }
}

fn down_first(rows: u64, cols: u64, row: u64, col: u64) -> u64 {
    let ring = row.min(col).min(rows - 1 - row).min(cols - 1 - col);
    let (height, width) = (rows - 2 * ring, cols - 2 * ring);
    let outside = rows * cols - height * width;

    // From here on, measure from the ring's own top left corner.
    let (row, col) = (row - ring, col - ring);
    let (bottom, right) = (height - 1, width - 1);
    let steps = if col == 0 || row == bottom {
        row + col
    } else {
        2 * (bottom + right) - (row + col)
    };
    outside + steps + 1
}
