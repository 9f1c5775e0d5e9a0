//! Step 0.16: a value, or nothing, written plainly.

use arraycade::ch1::Mark;

pub fn swap_mark(content: Option<Mark>) -> Option<Mark> {
    if content.is_none() {
        return None;
    }
    match content {
        Some(Mark::O) => Some(Mark::X),
        _ => Some(Mark::O),
    }
}
