//! Step 0.6: a function with a result.

/// The number of the cell at `row` and `col`. All three count from 1.
pub fn cell_number(row: usize, col: usize) -> usize {
    (row - 1) * 3 + col
}
