//! Step 1.2: the board as text.
//!
//! ```text
//!  X │ 2 │ 3
//! ───┼───┼───
//!  4 │ O │ 6
//! ───┼───┼───
//!  7 │ 8 │ 9
//! ```

use arraycade::ch1::Board;

/// The board as five lines. A free cell shows its number.
pub fn list(board: &Board) -> String {
    let mut text = String::new();
    for row in 0..3 {
        if row > 0 {
            text.push_str("───┼───┼───\n");
        }
        let left = symbol(board, row * 3);
        let middle = symbol(board, row * 3 + 1);
        let right = symbol(board, row * 3 + 2);
        text.push_str(&format!(" {left} │ {middle} │ {right}\n"));
    }
    text
}

fn symbol(board: &Board, index: usize) -> String {
    if let Some(mark) = board[index] {
        format!("{mark}")
    } else {
        format!("{}", index + 1)
    }
}
