//! Alpha-beta with an evaluation, for when nothing can be proved.
//!
//! It tries only the heaviest few moves in each position, so its scores are opinions.

use std::cmp::Reverse;

use super::board::Board;
use crate::engine::budget::{Budget, Spent};
use crate::engine::table::Table;

/// How many moves are tried in the position on the board, and in those further on.
const ROOT_WIDTH: usize = 16;
const WIDTH: usize = 8;

/// The score of a win right now. Each move of delay takes one off, so the quicker win is better.
const WIN: i32 = 100_000_000;

/// A score beyond this comes from the end of a game, and not from the evaluation.
pub const DECISIVE: i32 = WIN - 1000;

/// A move and its score for the side that plays it.
#[derive(Clone, Copy)]
pub struct Scored {
    /// The move.
    pub cell: usize,
    /// More is better.
    pub score: i32,
    /// Whether the search was cut once the move was seen to be no better than an earlier one.
    /// The score is then only an upper bound.
    pub cut: bool,
}

/// Searches `cells` deeper and deeper. Returns the last finished depth, with its best move first.
pub fn deepen(
    board: &mut Board,
    cells: &[usize],
    budget: &mut Budget,
) -> Option<(u32, Vec<Scored>)> {
    let mut search = Lookahead { best_cells: Table::new(), budget };
    let mut cells = board.heaviest(cells, ROOT_WIDTH);
    let mut finished = None;
    for depth in 1..=board.free_cells().len() as u32 {
        let Ok(ranking) = search.rank(board, &cells, depth) else {
            break;
        };
        cells = ranking.iter().map(|scored| scored.cell).collect();
        let decided = ranking[0].score.abs() > DECISIVE;
        finished = Some((depth, ranking));
        if decided {
            break;
        }
    }
    finished
}

struct Lookahead<'a, 'b> {
    /// The best move found in each position. One depth leaves these for the next to try first.
    best_cells: Table<usize>,
    budget: &'a mut Budget<'b>,
}

impl Lookahead<'_, '_> {
    /// Scores each of `cells`, and sorts them.
    fn rank(
        &mut self,
        board: &mut Board,
        cells: &[usize],
        depth: u32,
    ) -> Result<Vec<Scored>, Spent> {
        let mut alpha = -WIN;
        let mut ranking = Vec::new();
        for &cell in cells {
            let score =
                -board.after(cell, |board| self.score(board, depth - 1, 1, -WIN, -alpha))?;
            let cut = score <= alpha;
            ranking.push(Scored { cell, score, cut });
            alpha = alpha.max(score);
        }
        ranking.sort_by_key(|scored| Reverse(scored.score));
        Ok(ranking)
    }

    /// The score for the side to move, `ply` moves after the position on the board.
    ///
    /// A result of `alpha` or less is an upper bound, and one of `beta` or more is a lower bound.
    fn score(
        &mut self,
        board: &mut Board,
        depth: u32,
        ply: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        self.budget.visit()?;
        let (own, enemy) = (board.mover, board.mover.other());
        if board.total(own).ones > 0 {
            return Ok(WIN - ply - 1);
        }
        // A forced block costs no depth, so the search never stops in the middle of an exchange.
        if let Some(&block) = board.threats(enemy).first() {
            let reply = |board: &mut Board| self.score(board, depth, ply + 1, -beta, -alpha);
            return Ok(-board.after(block, reply)?);
        }
        if board.fork_stoppers(own).is_some() {
            return Ok(WIN - ply - 3);
        }
        let cells = match depth {
            0 => board.fork_stoppers(enemy).filter(|cells| !cells.is_empty()),
            _ if board.total(own).weight + board.total(enemy).weight == 0 => None,
            _ => board.answers_to_fork().or_else(|| Some(board.free_cells())),
        };
        let Some(cells) = cells else {
            return Ok(evaluate(board));
        };
        let mut cells = board.heaviest(&cells, WIDTH);
        let remembered = self.best_cells.get(board.key());
        if let Some(place) = cells.iter().position(|&cell| Some(cell) == remembered) {
            cells[..=place].rotate_right(1);
        }

        // With no move to try, the other side forks and wins.
        let (start, depth) = (self.budget.nodes(), depth.saturating_sub(1));
        let (mut best, mut best_cell) = (-(WIN - ply - 4), None);
        for cell in cells {
            let reply = |board: &mut Board| self.score(board, depth, ply + 1, -beta, -alpha);
            let score = -board.after(cell, reply)?;
            best = best.max(score);
            if score > alpha {
                (alpha, best_cell) = (score, Some(cell));
            }
            if alpha >= beta {
                break;
            }
        }
        if let Some(cell) = best_cell {
            let nodes = self.budget.nodes() - start;
            self.best_cells.put(board.key(), cell, nodes);
        }
        Ok(best)
    }
}

/// The weight of the mover's live lines against the other side's. Having the move counts extra.
fn evaluate(board: &Board) -> i32 {
    board.total(board.mover).weight * 5 / 4 - board.total(board.mover.other()).weight
}
