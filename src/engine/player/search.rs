//! Alpha-beta that spends its depth where the game is likely to go. Its scores are opinions.
//!
//! The first move in a position is searched in full. Each later one is expected to be worse, and
//! gets a cheap test: less depth, and a **null window**, which only asks "is it better?". A move
//! that passes is searched again in full. This is known as principal variation search.

use super::board::ShapeBoard;
use super::leaves::{
    DECISIVE, MAX_ESTIMATE, SearchFrame, WIN, estimate, obvious_result, quiescence,
};
use super::memory::{Bonuses, Bound, ScoreEntry, ScoreTable, learn};
use super::moves::{answers_to_fork, ranked_by};
use super::shape::Force;
use crate::engine::budget::{Budget, OutOfBudget};

/// The depth that an ordinary move uses up. Likelier moves use a little less.
pub const STEP: i32 = 4;

/// For each unit of depth left, how far a search is expected to move the score down, and up.
const MAY_FALL: i32 = 90;
const MAY_RISE: i32 = 130;

/// How far the score may rise besides, because of the move that is about to be made.
const FIRST_RISE: i32 = 600;

/// How many more moves than usual are tried while all of them lose.
const SPARE_MOVES: usize = 6;

/// The search, with what it has learnt.
pub struct AlphaBeta<'a, 'b> {
    scores: ScoreTable,
    bonuses: [Bonuses; 2],
    budget: &'a mut Budget<'b>,
}

impl<'a, 'b> AlphaBeta<'a, 'b> {
    /// A search that knows nothing yet.
    pub fn new(budget: &'a mut Budget<'b>) -> AlphaBeta<'a, 'b> {
        let scores = ScoreTable::new(budget.nodes_left(), budget.memory);
        AlphaBeta { scores, bonuses: [[0; _]; 2], budget }
    }

    /// The score of playing `cell`, which uses up `cost`. Unless it is the first move to be tried,
    /// it must first pass a test with `reduction` less depth.
    pub fn try_move(
        &mut self,
        board: &mut ShapeBoard,
        cell: usize,
        frame: SearchFrame,
        cost: i32,
        reduction: Option<i32>,
    ) -> Result<i32, OutOfBudget> {
        board.after(cell, |board| {
            if let Some(reduction) = reduction {
                let test = SearchFrame { beta: frame.alpha + 1, ..frame };
                let mut score = -self.score(board, test.next(cost + reduction))?;
                if score > frame.alpha && score < DECISIVE && reduction > 0 {
                    score = -self.score(board, test.next(cost))?;
                }
                if score <= frame.alpha || score >= frame.beta {
                    return Ok(score);
                }
            }
            Ok(-self.score(board, frame.next(cost))?)
        })
    }

    /// The score for the side to move.
    fn score(&mut self, board: &mut ShapeBoard, frame: SearchFrame) -> Result<i32, OutOfBudget> {
        let SearchFrame { depth, ply, alpha, beta } = frame;
        if depth <= 0 {
            return quiescence(board, frame, self.budget);
        }
        self.budget.visit()?;
        if let Some(score) = obvious_result(board, ply) {
            return Ok(score);
        }
        let block = board.threats(board.mover.other()).next();
        if let Some(block) = block {
            return self.try_move(board, block, frame, 0, None); // A forced block costs no depth.
        }
        let known = self.scores.get(board.key());
        if let Some(score) = known.and_then(|entry| usable(entry, frame)) {
            return Ok(score);
        }
        if let Some(score) = self.shortcut(board, frame)? {
            return Ok(score);
        }
        // A position that no shallower search has stored is usually not important.
        let unknown = known.is_none() && depth >= 3 * STEP;
        let frame = SearchFrame { depth: if unknown { depth - STEP } else { depth }, ..frame };
        let (score, cell) = self.best_move(board, frame, known.map(|entry| entry.cell.into()))?;
        if let Some(cell) = cell {
            let bound = match score {
                _ if score <= alpha => Bound::AtMost,
                _ if score >= beta => Bound::AtLeast,
                _ => Bound::Exact,
            };
            // If no move reached alpha, none is known to be best, so the old favourite stays.
            let cell = known.filter(|_| score <= alpha).map_or(cell as u16, |entry| entry.cell);
            let entry = ScoreEntry { score: shifted(score, ply), bound, depth: depth as u8, cell };
            self.scores.put(board.key(), entry);
        }
        Ok(score)
    }

    /// A score without trying any move, if the position looks far outside the window.
    fn shortcut(
        &mut self,
        board: &mut ShapeBoard,
        frame: SearchFrame,
    ) -> Result<Option<i32>, OutOfBudget> {
        let SearchFrame { depth, alpha, beta, .. } = frame;
        let in_danger = board.count(board.mover.other(), Force::Fork) > 0;
        if in_danger || beta > alpha + 1 || beta.abs() >= MAX_ESTIMATE {
            return Ok(None);
        }
        let guess = estimate(board);
        if guess - MAY_FALL * depth >= beta {
            return Ok(Some(guess - MAY_FALL * depth));
        }
        if guess + FIRST_RISE + MAY_RISE * depth <= alpha {
            return quiescence(board, frame, self.budget).map(Some);
        }
        Ok(None)
    }

    /// Tries the likely moves, with `first` ahead of the rest. Returns the best score and its move.
    fn best_move(
        &mut self,
        board: &mut ShapeBoard,
        mut frame: SearchFrame,
        first: Option<usize>,
    ) -> Result<(i32, Option<usize>), OutOfBudget> {
        let appeal = |cell| board.appeal(cell) + self.bonuses[board.mover as usize][cell];
        let (mut cells, cost, width) = match answers_to_fork(board) {
            Some(answers) => (ranked_by(board, answers, usize::MAX, appeal), STEP - 1, usize::MAX),
            None if board.live_cells().next().is_none() => return Ok((0, None)),
            None => {
                let width = 7 + frame.depth as usize * 3 / 4;
                (ranked_by(board, board.live_cells(), width + SPARE_MOVES, appeal), STEP, width)
            }
        };
        let top = cells.first().map_or(0, |&cell| board.appeal(cell));
        if let Some(place) = cells.iter().position(|&cell| Some(cell) == first) {
            cells[..=place].rotate_right(1);
        }
        // With no move to try, the other side forks and wins.
        let mut best = -(WIN - frame.ply - 4);
        let mut best_cell = None;
        for (nth, &cell) in cells.iter().enumerate() {
            // A plain four usually only delays a loss, until it is beyond the depth of the search.
            if best > -DECISIVE && (nth >= width || board.force(cell, board.mover) == Force::Four) {
                continue;
            }
            let (cost, reduction) = match nth {
                0 => (cost - 1, None),
                _ => (cost, Some(reduction(frame.depth, nth, top - board.appeal(cell)))),
            };
            let score = self.try_move(board, cell, frame, cost, reduction)?;
            if score > best {
                best = score;
                best_cell = Some(cell);
            }
            frame.alpha = frame.alpha.max(score);
            if score >= frame.beta {
                learn(&mut self.bonuses[board.mover as usize], &cells[..=nth], frame.depth);
                break;
            }
        }
        Ok((best, best_cell))
    }
}

/// How much less deep the `nth` move is tested, whose appeal is `lag` behind the best.
fn reduction(depth: i32, nth: usize, lag: i32) -> i32 {
    if depth <= STEP {
        return 0;
    }
    let lateness = (nth + 1).pow(2).ilog2() * (depth / 2).ilog2();
    (lateness as i32 / 2 + lag / 800).max(0)
}

/// The score in `entry`, if it settles the question that `frame` asks.
fn usable(entry: ScoreEntry, frame: SearchFrame) -> Option<i32> {
    let score = shifted(entry.score, -frame.ply);
    let (settles, game_over) = match entry.bound {
        Bound::AtMost => (score <= frame.alpha, score < -DECISIVE),
        Bound::Exact => (true, score.abs() > DECISIVE),
        Bound::AtLeast => (score >= frame.beta, score > DECISIVE),
    };
    (settles && (game_over || i32::from(entry.depth) >= frame.depth)).then_some(score)
}

/// `score` as seen from `plies` moves later, when a win or a loss is that much nearer.
fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() > DECISIVE { score + score.signum() * plies } else { score }
}
