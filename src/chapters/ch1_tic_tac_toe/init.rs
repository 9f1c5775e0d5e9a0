//! Step 1.1: the empty board, and where each cell is.

use arraycade::ch1::Board;

/// A board with all nine cells free.
pub fn init() -> Board {
    [None; 9]
}

/// The row and the column of a cell from 1 to 9. Both count from 1.
pub fn row_col(cell: usize) -> (usize, usize) {
    let index = cell - 1;
    (index / 3 + 1, index % 3 + 1)
}
