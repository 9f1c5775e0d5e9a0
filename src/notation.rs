//! Boards and sizes as they are typed: `XO./.X./...` and `3x5`.

use crate::ch1::{Board, Mark};
use crate::ch3::{Grid, initi_board};
pub use crate::ch5::mover;

/// The longest side of a grid.
pub const MAX_SIDE: usize = 20;

/// Reads rows of `X`, `O` and `.`, joined by `/`. Whether a game can reach them is not asked.
pub fn parse_grid(text: &str) -> Result<Grid, String> {
    let rows: Vec<&str> = text.split('/').collect();
    let cols = rows[0].chars().count();
    if cols == 0 || cols > MAX_SIDE || rows.len() > MAX_SIDE {
        return Err(format!("a position has at most {MAX_SIDE} rows, of 1 to {MAX_SIDE} cells"));
    }
    let mut grid = initi_board(rows.len(), cols);
    for (row, line) in rows.iter().enumerate() {
        let length = line.chars().count();
        if length != cols {
            let row = row + 1;
            return Err(format!(
                "the rows are ragged: row 1 has {cols} cells, and row {row} has {length}"
            ));
        }
        for (col, symbol) in line.chars().enumerate() {
            grid[(row, col)] = match symbol {
                'X' | 'x' => Some(Mark::X),
                'O' | 'o' => Some(Mark::O),
                '.' => None,
                _ => return Err(format!("{symbol:?} is not X, O, or . for a free cell")),
            };
        }
    }
    Ok(grid)
}

/// One cell of a position.
pub fn symbol(slot: Option<Mark>) -> char {
    match slot {
        Some(Mark::X) => 'X',
        Some(Mark::O) => 'O',
        None => '.',
    }
}

/// The text that [`parse_grid`] reads.
pub fn grid_text(grid: &Grid) -> String {
    let mut text = String::new();
    for (row, col) in cells(grid) {
        if row > 0 && col == 0 {
            text.push('/');
        }
        text.push(symbol(grid[(row, col)]));
    }
    text
}

/// The same, for a flat board.
pub fn board_text(board: &Board) -> String {
    grid_text(&to_grid(board))
}

/// Every cell of a grid, row by row.
pub fn cells(grid: &Grid) -> impl Iterator<Item = (usize, usize)> + use<> {
    let cols = grid.cols();
    (0..grid.rows() * cols).map(move |index| (index / cols, index % cols))
}

/// A grid in which each cell holds what `slot` gives for it.
pub fn grid_of(rows: usize, cols: usize, slot: impl Fn((usize, usize)) -> Option<Mark>) -> Grid {
    let mut grid = initi_board(rows, cols);
    cells(&grid).for_each(|cell| grid[cell] = slot(cell));
    grid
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

/// Reads `3x5`, `3X5`, `3×5` or `3*5` as rows and columns, and `4` as `4x4`.
pub fn parse_size(text: &str) -> Option<(usize, usize)> {
    let (rows, cols) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
    Some((rows.parse().ok()?, cols.parse().ok()?))
}
