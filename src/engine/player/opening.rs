//! Openings that favour neither side, so that a match measures the players and not the first move.

use super::board::Board;
use super::lookahead::deepen;
use super::moves::ranked;
use crate::ch3::{Dice, Grid, initi_board};
use crate::engine::budget::{Budget, Effort, Limit};
use crate::engine::lines::{mover, row_and_col};

/// How many random openings are looked at, at most.
const ATTEMPTS: usize = 30;

/// The nodes of a first look at an opening, and of a second look if it seems even.
const LOOKS: [u64; 2] = [1000, 20_000];

/// A score within this is even enough: odds of about 3 to 2.
const EVEN: i32 = 400;

/// One to four random moves near the centre, after which a search scores the game as even.
///
/// The same dice give the same moves. On a board that one side always wins, they are merely the
/// most even of those that were tried.
pub fn balanced_opening(
    rows: usize,
    cols: usize,
    k: usize,
    dice: &mut Dice,
) -> Vec<(usize, usize)> {
    let empty = initi_board(rows, cols);
    let remoteness = Board::new(&empty, k).remoteness;
    let mut central: Vec<usize> = (0..rows * cols).collect();
    central.sort_by_key(|&cell| remoteness[cell]);
    central.truncate(81);
    let mut best = (i32::MAX, Vec::new());
    for _ in 0..ATTEMPTS {
        let (mut grid, mut free, mut moves) = (empty.clone(), central.clone(), Vec::new());
        for _ in 0..(rows * cols / 9).clamp(1, 3) + dice.roll(2) {
            let cell = row_and_col(&grid, free.swap_remove(dice.roll(free.len())));
            grid[cell] = Some(mover(&grid));
            moves.push(cell);
        }
        let mut lead = lead_after(&grid, k, LOOKS[0]);
        if lead <= 2 * EVEN {
            lead = lead_after(&grid, k, LOOKS[1]);
        }
        if lead <= EVEN {
            return moves;
        }
        best = best.min((lead, moves));
    }
    best.1
}

/// How far either side seems to be ahead, after a search of `nodes`.
fn lead_after(grid: &Grid, k: usize, nodes: u64) -> i32 {
    let mut board = Board::new(grid, k);
    let mut budget = Budget::new(&Limit { effort: Effort::Nodes(nodes), keep_going: &|_| true });
    let cells = ranked(&board, board.free_cells(), usize::MAX);
    deepen(&mut board, &cells, &mut budget).map_or(i32::MAX, |(_, ranking)| ranking[0].score.abs())
}
