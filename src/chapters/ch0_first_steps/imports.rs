//! Step 0.15: using code from another file.

use arraycade::ch1::Mark;

/// The mark that makes move `number`. The first move is number 1.
pub fn mark_of_move(number: usize) -> Mark {
    if number % 2 == 1 { Mark::X } else { Mark::O }
}
