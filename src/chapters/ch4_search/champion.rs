//! Step 4.7: a player for boards that are too big to search.
//!
//! A line of `k` cells is **live** for a side while the other side has no mark
//! in it. A cell is worth the live lines through it, and one fuller line counts
//! for more than any emptier ones.

use arraycade::ch1::Mark;
use arraycade::ch3::{DIRECTIONS, Grid, free_cells};

/// The free cell that is worth most to `mark`, or `None` on a full grid.
pub fn champion(grid: &Grid, k: usize, mark: Mark) -> Option<(usize, usize)> {
    let free = free_cells(grid).into_iter();
    free.max_by_key(|&cell| worth(grid, k, mark, cell))
}

/// The live lines through `cell` as (mine, theirs), fullest first.
///
/// Vectors and pairs compare from the left, so a win beats a block, which beats
/// all the rest.
pub fn worth(
    grid: &Grid,
    k: usize,
    mark: Mark,
    cell: (usize, usize),
) -> Vec<(u32, u32)> {
    let mut live = vec![(0, 0); k];
    for direction in DIRECTIONS {
        let slots = through(grid, k, cell, direction);
        for end in k..=slots.len() {
            let line = &slots[end - k..end];
            let count =
                |mark| line.iter().filter(|&&slot| slot == Some(mark)).count();
            let (mine, theirs) = (count(mark), count(mark.other()));
            if theirs == 0 {
                live[k - 1 - mine].0 += 1;
            }
            if mine == 0 {
                live[k - 1 - theirs].1 += 1;
            }
        }
    }
    live
}

/// What lies within `k - 1` steps of a cell, both ways along one direction.
fn through(
    grid: &Grid,
    k: usize,
    (row, col): (usize, usize),
    (down, right): (isize, isize),
) -> Vec<Option<Mark>> {
    let reach = k as isize - 1;
    let mut slots = Vec::new();
    for steps in -reach..=reach {
        let Some(row) = row.checked_add_signed(steps * down) else { continue };
        let Some(col) = col.checked_add_signed(steps * right) else { continue };
        if row < grid.rows() && col < grid.cols() {
            slots.push(grid[(row, col)]);
        }
    }
    slots
}
