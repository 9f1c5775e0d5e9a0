//! Step 1.1: the empty board, written plainly.

use arraycade::ch1::Board;

/// A board with all nine cells free.
pub fn init() -> Board {
    [None, None, None, None, None, None, None, None, None]
}

/// The row and the column of a cell from 1 to 9. Both count from 1.
pub fn row_col(cell: usize) -> (usize, usize) {
    let row = (cell + 2) / 3;
    let col = cell - (row - 1) * 3;
    (row, col)
}
