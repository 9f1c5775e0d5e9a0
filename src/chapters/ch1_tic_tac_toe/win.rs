//! Step 1.3: has this player won?
//!
//! The board is flat, so each line is three indices:
//!
//! ```text
//! 0 1 2
//! 3 4 5
//! 6 7 8
//! ```

use arraycade::ch1::{Board, Mark};

/// The indices of the three rows, the three columns and the two diagonals.
pub const LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];

/// Whether `mark` holds a whole row, column or diagonal.
pub fn win(board: &Board, mark: Mark) -> bool {
    LINES.iter().any(|&line| holds(board, line, mark))
}

/// Whether `mark` is in all three cells of `line`.
pub fn holds(board: &Board, line: [usize; 3], mark: Mark) -> bool {
    line.iter().all(|&index| board[index] == Some(mark))
}
