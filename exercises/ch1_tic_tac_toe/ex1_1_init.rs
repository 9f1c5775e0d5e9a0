//! Step 1.1: the empty board. The lesson is ex1_1_init.md, or `lesson 1.1`.

use arraycade::ch1::Board;

/// A board with all nine cells free.
pub fn init() -> Board {
    todo!("return nine free cells")
}

/// The row and the column of a cell from 1 to 9. Both count from 1.
pub fn row_col(cell: usize) -> (usize, usize) {
    todo!("find the row and the column of {cell}")
}
