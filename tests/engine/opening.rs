//! Openings that favour neither side, so that a match measures the players and not the first move.
//! `bench/engine` uses this file too.

use arraycade::ch3::{Dice, Grid, initi_board};
use arraycade::ch5::mover;
use arraycade::engine::{Effort, Limit, MoveReason, choose};

/// A score within this is even enough: odds of about 3 to 2.
const EVEN: i32 = 400;

/// Up to four random marks near the centre, after which a search scores the game as even.
///
/// On a board that one side always wins, it is the last of the 30 openings that are tried.
pub fn balanced_opening(rows: usize, cols: usize, k: usize, dice: &mut Dice) -> Grid {
    let mut grid = initi_board(rows, cols);
    for _ in 0..30 {
        grid = initi_board(rows, cols);
        let mut left = (rows * cols / 9).clamp(1, 3) + dice.roll(2);
        while left > 0 {
            let cell =
                [rows, cols].map(|side| side.saturating_sub(9) / 2 + dice.roll(side.min(9))).into();
            if grid[cell].is_none() {
                grid[cell] = Some(mover(&grid));
                left -= 1;
            }
        }
        if lead(&grid, k, 1000) <= 2 * EVEN && lead(&grid, k, 20_000) <= EVEN {
            break;
        }
    }
    grid
}

/// How far either side seems to be ahead, after a search of `nodes`.
fn lead(grid: &Grid, k: usize, nodes: u64) -> i32 {
    let limit = Limit { effort: Effort::Nodes(nodes), keep_going: &|_| true };
    let decision = choose(grid, k, &limit, usize::MAX);
    if decision.reason == MoveReason::KeepsDraw {
        0
    } else {
        decision.score.map_or(i32::MAX, i32::abs)
    }
}
