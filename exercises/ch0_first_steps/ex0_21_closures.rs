//! Step 0.21: a small function in a variable.
//! The lesson is ex0_21_closures.md, or `lesson 0.21`.

use arraycade::ch1::Mark;

/// Whether `mark` is in all three cells of the top row.
pub fn has_top_row(board: &[Option<Mark>; 9], mark: Mark) -> bool {
    let _ = board; // delete this line
    todo!("does {mark} have the top row?")
}
