//! Step 0.19: a value, or an error.

use arraycade::ch1::PlaceError;

/// The index of `cell`, or an error if that is not from 1 to 9.
pub fn index_of(cell: usize) -> Result<usize, PlaceError> {
    if cell == 0 || cell > 9 {
        return Err(PlaceError::NoSuchCell);
    }
    Ok(cell - 1)
}
