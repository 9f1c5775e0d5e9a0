//! Step 1.7: the textbook's computer, with its weaknesses.

use arraycade::ch1::{Board, Mark, place, win};

/// The cell that a few rules choose for `mark`, or `None` on a full board.
pub fn autosele(board: &Board, mark: Mark) -> Option<usize> {
    centre(board)
        .or_else(|| winning_cell(board, mark))
        .or_else(|| winning_cell(board, mark.other()))
        .or_else(|| corner_or_edge(board))
}

/// Cell 5, if it is free.
pub fn centre(board: &Board) -> Option<usize> {
    if board[4].is_none() { Some(5) } else { None }
}

/// The lowest free cell where `mark` would win at once.
pub fn winning_cell(board: &Board, mark: Mark) -> Option<usize> {
    (1..=9).find(|&cell| {
        let mut trial = *board;
        place(&mut trial, cell, mark).is_ok() && win(&trial, mark)
    })
}

/// The first free corner, or else the first free edge.
pub fn corner_or_edge(board: &Board) -> Option<usize> {
    let order = [1, 3, 7, 9, 2, 4, 6, 8];
    order.into_iter().find(|&cell| board[cell - 1].is_none())
}
