//! Step 0.15: using code from another file, written plainly.

use arraycade::ch1::Mark;

pub fn mark_of_move(number: usize) -> arraycade::ch1::Mark {
    match number % 2 {
        0 => Mark::O,
        _ => Mark::X,
    }
}
