//! Step 0.20: passing an error on.
//! The lesson is ex0_20_question.md, or `lesson 0.20`.

use arraycade::ch1::PlaceError;

#[allow(unused_imports)] // unused until you write the code
use arraycade::ch0::index_of;

/// Whether two cells are in one row. It is an error if one is not a cell.
pub fn same_row(first: usize, second: usize) -> Result<bool, PlaceError> {
    todo!("are {first} and {second} in one row?")
}
