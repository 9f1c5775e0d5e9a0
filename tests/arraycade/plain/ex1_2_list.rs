//! Step 1.2: the board as text, written plainly.

use arraycade::ch1::Board;

/// The board as five lines. A free cell shows its number.
pub fn list(board: &Board) -> String {
    let mut text = String::new();
    for i in 0..9 {
        if let Some(mark) = board[i] {
            text.push_str(&format!(" {mark}"));
        } else {
            text.push_str(&format!(" {}", i + 1));
        }
        if i % 3 == 2 {
            text.push_str("\n");
            if i < 8 {
                text.push_str("───┼───┼───\n");
            }
        } else {
            text.push_str(" │");
        }
    }
    text
}
