//! Step 0.21: a small function in a variable, written plainly.

use arraycade::ch1::Mark;

pub fn has_top_row(board: &[Option<Mark>; 9], mark: Mark) -> bool {
    let is_other = |index| board[index] != Some(mark);
    !(is_other(0) || is_other(1) || is_other(2))
}
