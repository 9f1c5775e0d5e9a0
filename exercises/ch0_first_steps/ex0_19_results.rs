//! Step 0.19: a value, or an error.
//! The lesson is ex0_19_results.md, or `lesson 0.19`.

use arraycade::ch1::PlaceError;

/// The index of `cell`, or an error if that is not from 1 to 9.
pub fn index_of(cell: usize) -> Result<usize, PlaceError> {
    todo!("find the index of cell {cell}")
}
