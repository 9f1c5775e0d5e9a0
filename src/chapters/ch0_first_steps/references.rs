//! Step 0.17: changing the caller's variable.

use arraycade::ch1::Mark;

/// Puts an X in `cell`, which counts from 1, and adds 1 to `moves`.
pub fn put_x(board: &mut [Option<Mark>; 9], moves: &mut usize, cell: usize) {
    board[cell - 1] = Some(Mark::X);
    *moves += 1;
}
