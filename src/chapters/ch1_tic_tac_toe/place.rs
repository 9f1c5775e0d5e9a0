//! Step 1.4: a move that is checked before it is made.

use arraycade::ch1::{Board, Mark, PlaceError};

/// Puts `mark` in a cell from 1 to 9. A refused move changes nothing.
pub fn place(
    board: &mut Board,
    cell: usize,
    mark: Mark,
) -> Result<(), PlaceError> {
    // A `usize` cannot go below zero, so 0 is refused before we subtract.
    if cell == 0 {
        return Err(PlaceError::NoSuchCell);
    }
    let Some(slot) = board.get_mut(cell - 1) else {
        return Err(PlaceError::NoSuchCell);
    };
    if slot.is_some() {
        return Err(PlaceError::Taken);
    }
    *slot = Some(mark);
    Ok(())
}
