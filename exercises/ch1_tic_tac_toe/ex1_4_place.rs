//! Step 1.4: a checked move. The lesson is ex1_4_place.md, or `lesson 1.4`.

use arraycade::ch1::{Board, Mark, PlaceError};

/// Puts `mark` in a cell from 1 to 9. A refused move changes nothing.
pub fn place(
    board: &mut Board,
    cell: usize,
    mark: Mark,
) -> Result<(), PlaceError> {
    todo!("put {mark} in cell {cell} of {board:?}")
}
