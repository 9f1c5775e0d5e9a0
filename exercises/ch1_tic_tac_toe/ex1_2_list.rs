//! Step 1.2: the board as text. The lesson is ex1_2_list.md, or `lesson 1.2`.

use arraycade::ch1::Board;

// Copy the characters from here:
//
//  X │ 2 │ 3
// ───┼───┼───

/// The board as five lines. A free cell shows its number.
pub fn list(board: &Board) -> String {
    todo!("draw {board:?}")
}
