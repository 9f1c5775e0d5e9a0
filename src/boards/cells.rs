//! Going through the cells of a grid, and converting between a grid and a flat board.

use crate::ch1::{Board, Mark, Outcome};
use crate::ch3::{Grid, initi_board, judge_draw, winner};

/// Every cell of a grid, row by row.
pub fn cells(grid: &Grid) -> impl Iterator<Item = (usize, usize)> + use<> {
    let cols = grid.cols();
    (0..grid.rows() * cols).map(move |index| (index / cols, index % cols))
}

/// The cells of a grid that hold `slot`, row by row.
pub fn holding(grid: &Grid, slot: Option<Mark>) -> Vec<(usize, usize)> {
    cells(grid).filter(|&cell| grid[cell] == slot).collect()
}

/// A grid in which each cell holds what `slot` gives for it.
pub fn grid_of(rows: usize, cols: usize, slot: impl Fn((usize, usize)) -> Option<Mark>) -> Grid {
    let mut grid = initi_board(rows, cols);
    cells(&grid).for_each(|cell| grid[cell] = slot(cell));
    grid
}

/// How the game on `grid` stands, if `k` in a row win.
pub fn outcome(grid: &Grid, k: usize) -> Outcome {
    match winner(grid, k) {
        Some(mark) => Outcome::Won(mark),
        None if judge_draw(grid) => Outcome::Draw,
        None => Outcome::Ongoing,
    }
}

/// Chapter 1's board as chapter 3's grid.
pub fn to_grid(board: &Board) -> Grid {
    grid_of(3, 3, |(row, col)| board[row * 3 + col])
}

/// Chapter 3's grid as chapter 1's board, if it is 3 by 3.
pub fn to_board(grid: &Grid) -> Option<Board> {
    let small = grid.rows() == 3 && grid.cols() == 3;
    small.then(|| std::array::from_fn(|index| grid[(index / 3, index % 3)]))
}
