//! Step 3.6: k in a row, found by a scan instead of a table.

use arraycade::ch1::Mark;
use arraycade::ch3::Grid;

/// Right, down, down-right and down-left. The other four would find the same
/// lines backwards.
pub const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// The mark that has `k` or more adjacent cells in a straight line, if any.
pub fn winner(grid: &Grid, k: usize) -> Option<Mark> {
    for row in 0..grid.rows() {
        for col in 0..grid.cols() {
            let Some(mark) = grid[(row, col)] else {
                continue;
            };
            for direction in DIRECTIONS {
                if run(grid, (row, col), direction, mark).len() >= k {
                    return Some(mark);
                }
            }
        }
    }
    None
}

/// The cells that hold `mark` without a break, from `start` onwards in one
/// direction.
pub fn run(
    grid: &Grid,
    start: (usize, usize),
    (down, right): (isize, isize),
    mark: Mark,
) -> Vec<(usize, usize)> {
    let (row, col) = (start.0 as isize, start.1 as isize);
    (0..)
        .map(|steps| (row + steps * down, col + steps * right))
        .take_while(|&(row, col)| row >= 0 && col >= 0)
        .map(|(row, col)| (row as usize, col as usize))
        .take_while(|&(row, col)| row < grid.rows() && col < grid.cols())
        .take_while(|&cell| grid[cell] == Some(mark))
        .collect()
}
