//! A move that was good in one position is often good in its neighbours, so it is tried earlier.

use crate::ch1::Mark;

/// What the bonus of a cell tends to, if it always proves best, and if it never does.
const MOST: i32 = 2000;
const LEAST: i32 = -1000;

/// A search of this depth or more would replace a bonus outright. Shallower ones move it less.
const FULL_TRUST: i32 = 96;

/// For each side and cell, a bonus to the appeal of a move there.
pub struct History([[i32; 20 * 20]; 2]);

impl History {
    /// No bonus anywhere.
    pub fn new() -> History {
        History([[0; 20 * 20]; 2])
    }

    /// The bonus for `mark` on `cell`.
    pub fn bonus(&self, mark: Mark, cell: usize) -> i32 {
        self.0[mark as usize][cell]
    }

    /// Notes that `best` was good enough in a search of `depth`, after the `others` were not.
    pub fn learn(&mut self, mark: Mark, best: usize, others: &[usize], depth: i32) {
        let goals = others.iter().map(|&cell| (cell, LEAST)).chain([(best, MOST)]);
        for (cell, goal) in goals {
            let bonus = &mut self.0[mark as usize][cell];
            *bonus += (goal - *bonus) * depth.min(FULL_TRUST) / FULL_TRUST;
        }
    }
}
