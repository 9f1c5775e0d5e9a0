//! Boards and sizes as they are typed: `XO./.X./...` and `3x5`.

use super::cells::{cells, to_grid};
use crate::ch1::{Board, Mark};
use crate::ch3::{Grid, initi_board};
use crate::message::Message;

/// The longest side of a grid.
pub const MAX_SIDE: usize = 20;

/// Reads rows of `X`, `O` and `.`, joined by `/`. Whether a game can reach them is not asked.
pub fn parse_grid(text: &str) -> Result<Grid, Message> {
    let rows: Vec<&str> = text.split('/').collect();
    let cols = rows[0].chars().count();
    if cols == 0 || cols > MAX_SIDE || rows.len() > MAX_SIDE {
        return Err(message!(position_too_large { max: MAX_SIDE }));
    }
    let mut grid = initi_board(rows.len(), cols);
    for (row, line) in rows.iter().enumerate() {
        let length = line.chars().count();
        if length != cols {
            return Err(message!(position_ragged { cols, row: row + 1, length }));
        }
        for (col, symbol) in line.chars().enumerate() {
            grid[(row, col)] = match symbol {
                'X' | 'x' => Some(Mark::X),
                'O' | 'o' => Some(Mark::O),
                '.' => None,
                _ => return Err(message!(position_symbol { symbol: symbol.escape_debug() })),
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

/// Reads `3x5`, `3X5`, `3×5` or `3*5` as rows and columns, and `4` as `4x4`.
pub fn parse_size(text: &str) -> Option<(usize, usize)> {
    let (rows, cols) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
    Some((rows.parse().ok()?, cols.parse().ok()?))
}
