//! Can a game reach this position?

use crate::boards::cells;
use crate::ch1::Mark;
use crate::ch3::{Grid, winner};

/// The error says why it cannot.
pub fn check(grid: &Grid, k: usize) -> Result<(), String> {
    let count = |mark| cells(grid).filter(|&cell| grid[cell] == Some(mark)).count();
    let (xs, os) = (count(Mark::X), count(Mark::O));
    if os > xs {
        return Err(format!("wrong counts, {xs} X and {os} O: X starts, so O cannot be ahead"));
    }
    if xs > os + 1 {
        return Err(format!("wrong counts, {xs} X and {os} O: X has moved twice running"));
    }

    let last = if xs > os { Mark::X } else { Mark::O };
    let (own, theirs) = (only(grid, last), only(grid, last.other()));
    match (winner(&own, k), winner(&theirs, k)) {
        (Some(_), Some(_)) => {
            Err("two winners: the game would have ended at the first win".to_string())
        }
        (None, Some(mark)) => Err(format!("play after a win: {last} has moved since {mark} won")),
        (Some(mark), None) if !one_move_made_every_line(own, k) => {
            Err(format!("play after a win: {mark} had already won before the last move"))
        }
        _ => Ok(()),
    }
}

/// The grid without the other side's marks.
fn only(grid: &Grid, mark: Mark) -> Grid {
    let mut kept = grid.clone();
    cells(grid).for_each(|cell| kept[cell] = grid[cell].filter(|&held| held == mark));
    kept
}

fn one_move_made_every_line(mut grid: Grid, k: usize) -> bool {
    cells(&grid).any(|cell| {
        let held = grid[cell].take();
        let undone = winner(&grid, k).is_none();
        grid[cell] = held;
        undone
    })
}
