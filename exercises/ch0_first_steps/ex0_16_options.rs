//! Step 0.16: a value, or nothing.
//! The lesson is ex0_16_options.md, or `lesson 0.16`.

use arraycade::ch1::Mark;

/// O for an X, and X for an O. A free cell stays free.
pub fn swap_mark(content: Option<Mark>) -> Option<Mark> {
    let _ = content; // delete this line
    todo!("swap the mark")
}
