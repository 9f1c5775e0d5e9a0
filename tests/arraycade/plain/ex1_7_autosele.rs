//! Step 1.7: the textbook's computer, written plainly.

use arraycade::ch1::{Board, Mark, win};

fn wins_at(board: &Board, cell: usize, mark: Mark) -> bool {
    if board[cell - 1].is_some() {
        return false;
    }
    let mut trial = *board;
    trial[cell - 1] = Some(mark);
    win(&trial, mark)
}

/// The cell that the textbook chooses for `mark`, or `None` on a full board.
pub fn autosele(board: &Board, mark: Mark) -> Option<usize> {
    if board[4].is_none() {
        return Some(5);
    }
    for cell in 1..=9 {
        if wins_at(board, cell, mark) {
            return Some(cell);
        }
    }
    for cell in 1..=9 {
        if wins_at(board, cell, mark.other()) {
            return Some(cell);
        }
    }
    for cell in [1, 3, 7, 9, 2, 4, 6, 8] {
        if board[cell - 1].is_none() {
            return Some(cell);
        }
    }
    None
}
