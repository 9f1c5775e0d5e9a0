//! Step 1.2: the board as text. The lesson is ex1_2_list.md, or `lesson 1.2`.

use arraycade::ch1::Board;

// Copy the characters from here:
//
//  X │ 2 │ 3
// ───┼───┼───

/// The board as five lines. A free cell shows its number.
pub fn list(board: &Board) -> String {
    let mut text = String::new();
    for row in 0..3 {
        // 2. Add the dividing line here, but not before the first row.
        let left = symbol(board, row * 3);
        // 3. Get `middle` and `right` too, and complete the row below.
        text.push_str(&format!(" {left} │\n"));
    }
    text
}

/// The mark at `index`, or the cell's number if it is free.
fn symbol(board: &Board, index: usize) -> String {
    // 1. Write this function first.
    todo!("show index {index} of {board:?}")
}
