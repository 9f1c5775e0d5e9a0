//! Which moves are worth trying, and in what order.

use super::board::ShapeBoard;
use super::shape::{Force, LineShape};

/// If the other side has a fork to play, the cells where one mark would spoil every such fork.
pub fn fork_stoppers(board: &ShapeBoard) -> Option<Vec<usize>> {
    let mark = board.mover.other();
    if board.count(mark, Force::Fork) == 0 {
        return None;
    }
    let stoppers = board.fours(mark, Force::Fork).map(|fork| {
        // Taking one of two threats away is enough. Of three, two would remain.
        let mut cells = board.threats_after(fork, mark);
        if cells.len() > 2 {
            cells.clear();
        }
        cells.push(fork);
        cells
    });
    stoppers.reduce(|mut all, these| {
        all.retain(|cell| these.contains(cell));
        all
    })
}

/// If the other side has a fork to play, every move that does not lose to it straight away:
/// those that spoil it, and those that put it off with a threat.
pub fn answers_to_fork(board: &ShapeBoard) -> Option<Vec<usize>> {
    let mut answers = fork_stoppers(board)?;
    answers.retain(|&cell| board.force(cell, board.mover) < Force::Four);
    answers.extend(board.fours(board.mover, Force::Four));
    Some(answers)
}

/// The moves that may make a threat or prepare a fork.
pub fn forcing_moves(board: &ShapeBoard) -> Vec<usize> {
    // A closed three prepares a fork only by crossing another.
    let least = if board.has_four(board.mover) { LineShape::Three } else { LineShape::OpenThree };
    let forcing = |&cell: &usize| board.shapes_at(cell, board.mover).reaches(least);
    board.live_cells().filter(forcing).collect()
}

/// The `cells`, the most appealing first.
pub fn ranked(board: &ShapeBoard, cells: impl IntoIterator<Item = usize>) -> Vec<usize> {
    ranked_by(board, cells, usize::MAX, |cell| board.appeal(cell))
}

/// The first `count` of them, by any measure of appeal.
pub fn ranked_by(
    board: &ShapeBoard,
    cells: impl IntoIterator<Item = usize>,
    count: usize,
    appeal: impl Fn(usize) -> i32,
) -> Vec<usize> {
    // Plain numbers compare fastest, so a rank packs three: dullness, remoteness and cell.
    let rank = |cell: usize| {
        let low_appeal = ((1 << 20) - appeal(cell)) as u64;
        low_appeal << 32 | u64::from(board.distance[cell]) << 16 | cell as u64
    };
    let cells = cells.into_iter();
    let mut ranks = Vec::with_capacity(cells.size_hint().1.unwrap_or(0));
    cells.for_each(|cell| ranks.push(rank(cell)));
    if count < ranks.len() {
        ranks.select_nth_unstable(count);
        ranks.truncate(count);
    }
    ranks.sort_unstable();
    ranks.into_iter().map(|rank| usize::from(rank as u16)).collect()
}
