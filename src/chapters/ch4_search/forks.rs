//! Step 4.2: the textbook's computer, made unbeatable.
//!
//! A **threat** is a free cell that would win at once. A **fork** is a move
//! that leaves two threats, of which the opponent can block only one.

use arraycade::ch1::{Board, Mark, win};
use arraycade::ch4::Position;

/// Every free cell where `mark` would win at once, in order.
pub fn threats(board: &Board, mark: Mark) -> Vec<usize> {
    let free = board.moves().into_iter();
    free.filter(|&cell| win(&with(board, cell, mark), mark)).collect()
}

/// Every free cell that does not win at once, but leaves `mark` two threats or
/// more, in order.
pub fn forks(board: &Board, mark: Mark) -> Vec<usize> {
    let free = board.moves().into_iter();
    free.filter(|&cell| {
        let next = with(board, cell, mark);
        !win(&next, mark) && threats(&next, mark).len() >= 2
    })
    .collect()
}

/// A cell for `mark` that never leads to a lost game, or `None` on a full
/// board.
pub fn unbeatable(board: &Board, mark: Mark) -> Option<usize> {
    first(&threats(board, mark))
        .or_else(|| first(&threats(board, mark.other())))
        .or_else(|| first(&forks(board, mark)))
        .or_else(|| safe_cell(board, mark))
        .or_else(|| first(&board.moves()))
}

/// The first free cell of centre, corners and edges after which the opponent
/// cannot fork.
pub fn safe_cell(board: &Board, mark: Mark) -> Option<usize> {
    let order = [5, 1, 3, 7, 9, 2, 4, 6, 8].into_iter();
    order.filter(|cell| board[cell - 1].is_none()).find(|&cell| {
        let next = with(board, cell, mark);
        let their_forks = forks(&next, mark.other());
        match first(&threats(&next, mark)) {
            // They must block, so the block is the only fork to fear.
            Some(block) => !their_forks.contains(&block),
            None => their_forks.is_empty(),
        }
    })
}

fn with(board: &Board, cell: usize, mark: Mark) -> Board {
    let mut next = *board;
    next[cell - 1] = Some(mark);
    next
}

fn first(cells: &[usize]) -> Option<usize> {
    cells.first().copied()
}
