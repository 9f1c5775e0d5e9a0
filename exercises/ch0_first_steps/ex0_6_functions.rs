//! Step 0.6: a function with a result.
//! The lesson is ex0_6_functions.md, or `lesson 0.6`.

/// The number of the cell at `row` and `col`. All three count from 1.
pub fn cell_number(row: usize, col: usize) -> usize {
    todo!("find the cell at row {row}, column {col}")
}
