//! Step 0.8: nine cells under one name.

/// Nine numbers: 1 for `cell`, which counts from 1, and 0 for the others.
pub fn one_mark(cell: usize) -> [u32; 9] {
    let mut board = [0; 9];
    board[cell - 1] = 1;
    board
}
