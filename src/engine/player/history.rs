//! A move that was good in one position is often good in similar ones, so it is tried earlier.

use crate::ch1::Mark;

/// The bonus of a cell that is always the best move, and of one that never is.
const MAX_BONUS: i32 = 2000;
const MIN_BONUS: i32 = -1000;

/// A search of this depth or more would replace a bonus outright. Shallower ones move it less.
const FULL_WEIGHT_DEPTH: i32 = 96;

/// For each side and cell, a bonus to the appeal of a move there.
pub struct HistoryTable([[i32; 20 * 20]; 2]);

impl HistoryTable {
    /// No bonus anywhere.
    pub fn new() -> HistoryTable {
        HistoryTable([[0; 20 * 20]; 2])
    }

    /// The bonus for `mark` on `cell`.
    pub fn bonus(&self, mark: Mark, cell: usize) -> i32 {
        self.0[mark as usize][cell]
    }

    /// Notes that `best` was good enough in a search of `depth`, after the `others` were not.
    pub fn learn(&mut self, mark: Mark, best: usize, others: &[usize], depth: i32) {
        let goals = others.iter().map(|&cell| (cell, MIN_BONUS)).chain([(best, MAX_BONUS)]);
        for (cell, goal) in goals {
            let bonus = &mut self.0[mark as usize][cell];
            *bonus += (goal - *bonus) * depth.min(FULL_WEIGHT_DEPTH) / FULL_WEIGHT_DEPTH;
        }
    }
}
