//! Step 0.19: a value, or an error, written plainly.

use arraycade::ch1::PlaceError;

pub fn index_of(cell: usize) -> Result<usize, PlaceError> {
    if cell >= 1 && cell <= 9 { Ok(cell - 1) } else { Err(PlaceError::NoSuchCell) }
}
