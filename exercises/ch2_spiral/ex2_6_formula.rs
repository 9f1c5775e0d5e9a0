//! Step 2.6: one cell, with no matrix.
//! The lesson is ex2_6_formula.md, or `lesson 2.6`.

use arraycade::ch2::Spiral;

/// The number at `row` and `col` of `spiral`. Both count from 0, and are in it.
pub fn formula(spiral: Spiral, row: usize, col: usize) -> u64 {
    todo!("what is at {row}, {col} of {spiral:?}?")
}
