//! Step 0.13: choosing with match.
//! The lesson is ex0_13_patterns.md, or `lesson 0.13`.

/// How many lines go through `cell`. It is 0 if there is no such cell.
pub fn lines_through(cell: usize) -> usize {
    todo!("count the lines through cell {cell}")
}
