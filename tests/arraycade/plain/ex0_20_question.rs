//! Step 0.20: passing an error on, written plainly.

use arraycade::ch1::PlaceError;

use arraycade::ch0::index_of;

pub fn same_row(first: usize, second: usize) -> Result<bool, PlaceError> {
    let a = index_of(first)?;
    let b = index_of(second)?;
    if a / 3 == b / 3 { Ok(true) } else { Ok(false) }
}
