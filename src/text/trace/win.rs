//! The search for a line.

use crate::boards::{cells, symbol};
use crate::ch1::{self, Board, Mark};
use crate::ch3::{self, DIRECTIONS, Grid};
use crate::message::{Message, join};
use crate::play::Game;
use crate::workings::{holds, run};

/// The lines that are tried in `game`, by the chapter that its board runs on.
pub fn win(game: &Game) -> Vec<Message> {
    game.board().map_or_else(|| scan(game.grid(), game.shape.k), |board| table(&board))
}

/// Chapter 1's table of lines, tried for each mark until one holds.
fn table(board: &Board) -> Vec<Message> {
    let mut steps = Vec::new();
    for mark in [Mark::X, Mark::O] {
        steps.push(message!(trace_win { mark }));
        for line in ch1::LINES {
            let [a, b, c] = line.map(|index| index + 1);
            let marks = join(line.iter().map(|&index| symbol(board[index])), "");
            if holds(board, line, mark) {
                steps.push(message!(trace_line_holds { a, b, c, marks }));
                break;
            }
            steps.push(message!(trace_line_fails { a, b, c, marks }));
        }
        steps.push(message!(trace_returns { value: ch1::win(board, mark) }));
    }
    steps
}

/// Chapter 3's scan, from each mark in turn until a run is long enough.
fn scan(grid: &Grid, k: usize) -> Vec<Message> {
    let mut steps = vec![message!(trace_winner { k })];
    for cell @ (row, col) in cells(grid) {
        let Some(mark) = grid[cell] else { continue };
        let lengths @ [right, down, falling, rising] =
            DIRECTIONS.map(|direction| run(grid, cell, direction, mark).len());
        let row = format!("{:>2}", row + 1);
        let col = format!("{:>2}", col + 1);
        steps.push(message!(trace_runs { mark, row, col, right, down, falling, rising }));
        if lengths.iter().any(|&length| length >= k) {
            break;
        }
    }
    steps.push(message!(trace_returns { value: format!("{:?}", ch3::winner(grid, k)) }));
    steps
}
