//! Step 4.7: your own player for big boards.
//! The lesson is ex4_7_champion.md, or `lesson 4.7`.

use arraycade::ch1::Mark;
#[allow(unused_imports)] // unused until you write the code
use arraycade::ch3::{DIRECTIONS, Grid, free_cells};

/// The cell that `mark` plays, or `None` on a full grid. It takes `k` in a row
/// to win.
pub fn champion(grid: &Grid, k: usize, mark: Mark) -> Option<(usize, usize)> {
    todo!("play {mark} towards {k} in a row on {grid:?}")
}
