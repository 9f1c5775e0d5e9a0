//! Step 0.9: counting with for.
//! The lesson is ex0_9_ranges.md, or `lesson 0.9`.

/// The sum of the numbers from 1 to `side * side`.
pub fn spiral_sum(side: usize) -> usize {
    todo!("add the numbers of a spiral of side {side}")
}
