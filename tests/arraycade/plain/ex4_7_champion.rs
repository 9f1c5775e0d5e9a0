//! Step 4.7: your own player for big boards, written plainly.

use arraycade::ch1::Mark;
use arraycade::ch3::{Grid, free_cells};

/// What one line of `k` cells is worth to `mark`. It is 0 if the line leaves the grid.
fn line_worth(grid: &Grid, k: i32, mark: Mark, start: (i32, i32), step: (i32, i32)) -> u64 {
    let (row, col) = start;
    let (down, right) = step;
    let mut mine = 0;
    let mut theirs = 0;
    for i in 0..k {
        let r = row + i * down;
        let c = col + i * right;
        if r < 0 || c < 0 || r >= grid.rows() as i32 || c >= grid.cols() as i32 {
            return 0;
        }
        let cell = grid[(r as usize, c as usize)];
        if cell == Some(mark) {
            mine += 1;
        } else if cell.is_some() {
            theirs += 1;
        }
    }
    if mine == k - 1 {
        return 1_000_000_000_000;
    }
    if theirs == k - 1 {
        return 1_000_000_000;
    }
    let mut worth = 0;
    if theirs == 0 {
        worth += 3 * 10_u64.pow(mine as u32);
    }
    if mine == 0 {
        worth += 2 * 10_u64.pow(theirs as u32);
    }
    worth
}

/// The cell that `mark` plays, or `None` on a full grid. It takes `k` in a row to win.
pub fn champion(grid: &Grid, k: usize, mark: Mark) -> Option<(usize, usize)> {
    let mut best = 0;
    let mut choice = None;
    for (row, col) in free_cells(grid) {
        let mut worth = 0;
        for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            for back in 0..k as i32 {
                let start = (row as i32 - back * down, col as i32 - back * right);
                worth += line_worth(grid, k as i32, mark, start, (down, right));
            }
        }
        if choice.is_none() || worth > best {
            best = worth;
            choice = Some((row, col));
        }
    }
    choice
}
