//! Step 3.6: k in a row. The lesson is ex3_6_winner.md, or `lesson 3.6`.

use arraycade::ch1::Mark;
use arraycade::ch3::Grid;

/// The mark that has `k` or more adjacent cells in a straight line, if any.
pub fn winner(grid: &Grid, k: usize) -> Option<Mark> {
    todo!("who has {k} in a row on {grid:?}?")
}
