//! Step 1.4: a move that is checked before it is made.

use arraycade::ch1::{Board, Mark, PlaceError};

/// Puts `mark` in a cell from 1 to 9. A refused move leaves the board as it was.
pub fn place(board: &mut Board, cell: usize, mark: Mark) -> Result<(), PlaceError> {
    // A `usize` cannot go below zero, so 0 is turned away before the subtraction.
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
