//! The search for a line.

use crate::boards::{cells, symbol};
use crate::ch1::{self, Board, Mark};
use crate::ch3::{self, DIRECTIONS, Grid};
use crate::play::Game;
use crate::workings::{holds, run};

/// The lines that are tried in `game`, by the chapter that its board runs on.
pub fn win(game: &Game) -> Vec<String> {
    game.board().map_or_else(|| scan(&game.grid(), game.shape().k), |board| table(&board))
}

/// Chapter 1's table of lines, tried for each mark until one holds.
fn table(board: &Board) -> Vec<String> {
    let mut steps = Vec::new();
    for mark in [Mark::X, Mark::O] {
        steps.push(format!("win(&board, {mark})"));
        for line in ch1::LINES {
            let [a, b, c] = line.map(|index| index + 1);
            let marks = String::from_iter(line.map(|index| symbol(board[index])));
            let held = holds(board, line, mark);
            steps.push(format!(
                "  cells {a} {b} {c}   {marks}   {}",
                if held { "yes, so stop" } else { "no" }
            ));
            if held {
                break;
            }
        }
        steps.push(format!("  returns {}", ch1::win(board, mark)));
    }
    steps
}

/// Chapter 3's scan, from each mark in turn until a run is long enough.
fn scan(grid: &Grid, k: usize) -> Vec<String> {
    let mut steps = vec![format!("winner(&grid, {k}) measures the runs that start at each mark")];
    for (row, col) in cells(grid) {
        let Some(mark) = grid[(row, col)] else {
            continue;
        };
        let [right, down, falling, rising] =
            DIRECTIONS.map(|direction| run(grid, (row, col), direction, mark).len());
        steps.push(format!(
            "  {mark} at row {:>2}, column {:>2}:  right {right}, down {down}, \
             down-right {falling}, down-left {rising}",
            row + 1,
            col + 1
        ));
        if right.max(down).max(falling).max(rising) >= k {
            break;
        }
    }
    steps.push(format!("  returns {:?}", ch3::winner(grid, k)));
    steps
}
