//! Step 0.21: a small function in a variable.

use arraycade::ch1::Mark;

/// Whether `mark` is in all three cells of the top row.
pub fn has_top_row(board: &[Option<Mark>; 9], mark: Mark) -> bool {
    let holds = |index: usize| board[index] == Some(mark);
    holds(0) && holds(1) && holds(2)
}
