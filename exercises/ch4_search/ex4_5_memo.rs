//! Step 4.5: a table, and symmetry.
//! The lesson is ex4_5_memo.md, or `lesson 4.5`.

use std::collections::HashMap;

use arraycade::ch1::Board;
#[allow(unused_imports)] // unused until you write the code
use arraycade::ch4::{INFINITY, Position};

/// One board that stands for all eight turns and mirror images of `board`.
pub fn canonical(board: &Board) -> Board {
    todo!("pick one image of {board:?}")
}

/// The value of `position`. `table` holds the values found so far, under
/// canonical boards.
pub fn memo(position: &impl Position, table: &mut HashMap<Board, i32>) -> i32 {
    todo!("find the value of {:?} with {table:?}", position.board())
}
