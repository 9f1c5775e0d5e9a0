//! Step 0.20: passing an error on.

use arraycade::ch0::index_of;
use arraycade::ch1::PlaceError;

/// Whether two cells are in one row. It is an error if one is not a cell.
pub fn same_row(first: usize, second: usize) -> Result<bool, PlaceError> {
    let first_row = index_of(first)? / 3;
    let second_row = index_of(second)? / 3;
    Ok(first_row == second_row)
}
