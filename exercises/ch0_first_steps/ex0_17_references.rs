//! Step 0.17: changing the caller's variable.
//! The lesson is ex0_17_references.md, or `lesson 0.17`.

use arraycade::ch1::Mark;

/// Puts an X in `cell`, which counts from 1, and adds 1 to `moves`.
pub fn put_x(board: &mut [Option<Mark>; 9], moves: &mut usize, cell: usize) {
    let _ = (board, moves); // delete this line
    todo!("put an X in cell {cell}")
}
