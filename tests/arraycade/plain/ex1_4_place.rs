//! Step 1.4: a checked move, written plainly.

use arraycade::ch1::{Board, Mark, PlaceError};

/// Puts `mark` in a cell from 1 to 9. A refused move leaves the board as it was.
pub fn place(board: &mut Board, cell: usize, mark: Mark) -> Result<(), PlaceError> {
    if cell < 1 || cell > 9 {
        return Err(PlaceError::NoSuchCell);
    }
    if board[cell - 1].is_some() {
        return Err(PlaceError::Taken);
    }
    board[cell - 1] = Some(mark);
    Ok(())
}
