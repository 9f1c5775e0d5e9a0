//! Step 4.2: autosele, made unbeatable, written plainly.

use arraycade::ch1::{Board, Mark, win};
use arraycade::ch4::Position;

fn with(board: &Board, cell: usize, mark: Mark) -> Board {
    let mut trial = *board;
    trial[cell - 1] = Some(mark);
    trial
}

/// Every free cell where `mark` would win at once, in order.
pub fn threats(board: &Board, mark: Mark) -> Vec<usize> {
    let mut cells = vec![];
    for cell in board.moves() {
        if win(&with(board, cell, mark), mark) {
            cells.push(cell);
        }
    }
    cells
}

/// Every free cell that does not win at once, but leaves `mark` two threats or more, in order.
pub fn forks(board: &Board, mark: Mark) -> Vec<usize> {
    let mut cells = vec![];
    for cell in board.moves() {
        let trial = with(board, cell, mark);
        if !win(&trial, mark) && threats(&trial, mark).len() >= 2 {
            cells.push(cell);
        }
    }
    cells
}

fn is_safe(board: &Board, cell: usize, mark: Mark) -> bool {
    let trial = with(board, cell, mark);
    let mine = threats(&trial, mark);
    let theirs = forks(&trial, mark.other());
    if mine.len() > 0 {
        return !theirs.contains(&mine[0]);
    }
    theirs.len() == 0
}

/// A cell for `mark` that never leads to a lost game, or `None` on a full board.
pub fn unbeatable(board: &Board, mark: Mark) -> Option<usize> {
    for cells in [threats(board, mark), threats(board, mark.other()), forks(board, mark)] {
        if cells.len() > 0 {
            return Some(cells[0]);
        }
    }
    for cell in [5, 1, 3, 7, 9, 2, 4, 6, 8] {
        if board[cell - 1].is_none() && is_safe(board, cell, mark) {
            return Some(cell);
        }
    }
    board.moves().first().copied()
}
