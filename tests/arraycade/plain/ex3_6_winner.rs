//! Step 3.6: k in a row, written plainly.

use arraycade::ch1::Mark;
use arraycade::ch3::Grid;

/// How many of `mark` stand in a line from `row` and `col`.
fn run(grid: &Grid, mark: Mark, row: usize, col: usize, down: i32, right: i32) -> usize {
    let rows = grid.rows() as i32;
    let cols = grid.cols() as i32;
    let mut r = row as i32;
    let mut c = col as i32;
    let mut count = 0;
    while r < rows && c >= 0 && c < cols && grid[(r as usize, c as usize)] == Some(mark) {
        count += 1;
        r += down;
        c += right;
    }
    count
}

/// The mark that has `k` or more adjacent cells in a straight line, if there is one.
pub fn winner(grid: &Grid, k: usize) -> Option<Mark> {
    for mark in [Mark::X, Mark::O] {
        for row in 0..grid.rows() {
            for col in 0..grid.cols() {
                for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
                    if run(grid, mark, row, col, down, right) >= k {
                        return Some(mark);
                    }
                }
            }
        }
    }
    None
}
