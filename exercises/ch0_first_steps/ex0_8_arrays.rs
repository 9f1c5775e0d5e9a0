//! Step 0.8: nine cells under one name.
//! The lesson is ex0_8_arrays.md, or `lesson 0.8`.

/// Nine numbers: 1 for `cell`, which counts from 1, and 0 for the others.
pub fn one_mark(cell: usize) -> [u32; 9] {
    todo!("make a board with a 1 in cell {cell}")
}
