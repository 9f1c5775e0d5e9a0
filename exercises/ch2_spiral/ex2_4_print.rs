//! Step 2.4: aligned columns. The lesson is ex2_4_print.md, or `lesson 2.4`.

/// One more than the digits of the largest number, and at least 3.
pub fn column_width(largest: u32) -> usize {
    todo!("how wide is a column for {largest}?")
}

/// The matrix as text, a line for each row, with every number right-aligned in
/// its column.
pub fn print(matrix: &[Vec<u32>]) -> String {
    todo!("lay out {matrix:?}")
}
