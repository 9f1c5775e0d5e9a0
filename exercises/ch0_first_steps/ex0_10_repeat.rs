//! Step 0.10: repeating with while.
//! The lesson is ex0_10_repeat.md, or `lesson 0.10`.

/// The smallest side of a spiral that holds `number`.
pub fn side_for(number: usize) -> usize {
    todo!("find the side for {number}")
}
