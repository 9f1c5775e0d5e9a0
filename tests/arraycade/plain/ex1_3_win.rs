//! Step 1.3: has this player won?, written plainly.

use arraycade::ch1::{Board, Mark};

fn three(board: &Board, mark: Mark, a: usize, b: usize, c: usize) -> bool {
    board[a] == Some(mark) && board[b] == Some(mark) && board[c] == Some(mark)
}

/// Whether `mark` holds a whole row, column or diagonal.
pub fn win(board: &Board, mark: Mark) -> bool {
    for i in 0..3 {
        if three(board, mark, 3 * i, 3 * i + 1, 3 * i + 2) {
            return true;
        }
        if three(board, mark, i, i + 3, i + 6) {
            return true;
        }
    }
    three(board, mark, 0, 4, 8) || three(board, mark, 2, 4, 6)
}
