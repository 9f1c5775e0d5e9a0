//! Step 0.16: a value, or nothing.

use arraycade::ch1::Mark;

/// O for an X, and X for an O. A free cell stays free.
pub fn swap_mark(content: Option<Mark>) -> Option<Mark> {
    match content {
        Some(Mark::X) => Some(Mark::O),
        Some(Mark::O) => Some(Mark::X),
        None => None,
    }
}
