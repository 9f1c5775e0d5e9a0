//! Step 0.17: changing the caller's variable, written plainly.

use arraycade::ch1::Mark;

pub fn put_x(board: &mut [Option<Mark>; 9], moves: &mut usize, cell: usize) {
    *moves = *moves + 1;
    let index = cell - 1;
    (*board)[index] = Some(Mark::X);
}
