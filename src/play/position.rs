//! Can a game reach this position?

use crate::boards::{cells, grid_of, holding};
use crate::ch1::Mark;
use crate::ch3::{Grid, winner};
use crate::message::Message;

/// The error says why it cannot.
pub fn check(grid: &Grid, k: usize) -> Result<(), Message> {
    let xs = holding(grid, Some(Mark::X)).len();
    let os = holding(grid, Some(Mark::O)).len();
    // Whether `mark` has a line, without the cell that is `skipped`.
    let has_line = |mark, skipped| {
        let own = |cell| grid[cell].filter(|&held| held == mark && Some(cell) != skipped);
        winner(&grid_of(grid.rows(), grid.cols(), own), k).is_some()
    };
    let last = if xs > os { Mark::X } else { Mark::O };
    Err(match (has_line(last, None), has_line(last.other(), None)) {
        _ if os > xs => message!(position_o_ahead { xs, os }),
        _ if xs > os + 1 => message!(position_x_ahead { xs, os }),
        (true, true) => message!(position_two_winners),
        (false, true) => message!(position_moved_after_win { last, winner: last.other() }),
        (true, false) if cells(grid).all(|cell| has_line(last, Some(cell))) => {
            message!(position_won_earlier { last })
        }
        _ => return Ok(()),
    })
}
