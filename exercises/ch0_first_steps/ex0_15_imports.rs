//! Step 0.15: using code from another file.
//! The lesson is ex0_15_imports.md, or `lesson 0.15`.

// Write your `use` line here.

/// The mark that makes move `number`. The first move is number 1.
pub fn mark_of_move(number: usize) -> arraycade::ch1::Mark {
    todo!("who makes move {number}?")
}
