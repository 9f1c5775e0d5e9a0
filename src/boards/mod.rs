//! Helpers for the chapters' boards that the rest of the program shares.

mod cells;
mod notation;

pub use crate::ch5::mover;
pub use cells::{cells, grid_of, holding, outcome, to_board, to_grid};
pub use notation::{MAX_SIDE, board_text, grid_text, parse_grid, parse_size, symbol};
