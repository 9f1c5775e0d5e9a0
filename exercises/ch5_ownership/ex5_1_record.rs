//! Step 5.1: a game as its list of moves.
//! The lesson is ex5_1_record.md, or `lesson 5.1`.

#![cfg(not(test))] // delete this line first: it hides errors from your editor

use arraycade::ch1::Mark;
use arraycade::ch3::Grid;
use arraycade::ch5::Cell;

/// A game. It owns two grids and a list, and they are dropped when it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    /// The position before the first move.
    pub start: Grid,
    /// The cells that were played, in order.
    pub moves: Vec<Cell>,
    /// The position after the last move.
    pub grid: Grid,
}

/// The side to move: X when the number of marks is even.
fn mover(grid: Grid) -> Mark {
    let mut mark = Mark::X;
    for row in 0..grid.rows() {
        for col in 0..grid.cols() {
            if grid[(row, col)].is_some() {
                mark = mark.other();
            }
        }
    }
    mark
}

/// The game in which `moves` are played from `start`. Each must be a free cell.
pub fn record(start: Grid, moves: Vec<Cell>) -> GameRecord {
    let mut grid = start;
    for cell in moves {
        grid[cell] = Some(mover(grid));
    }
    GameRecord { start, moves, grid }
}

/// The same game, after the side to move takes `cell`, which must be free.
pub fn with_move(game: GameRecord, cell: Cell) -> GameRecord {
    todo!("play {cell:?} in {game:?}")
}
