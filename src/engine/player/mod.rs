//! The player, for every board.
//!
//! | Module | Job |
//! |---|---|
//! | `stages` | what to try, in order, and how to explain the result |
//! | `board` | the position, with running sums over its live lines |
//! | `threats` | wins by force, which are proved |
//! | `perfect` | the exact solver's move, on a small board |
//! | `lookahead` | alpha-beta with an evaluation, which proves nothing |

mod board;
mod lookahead;
mod perfect;
mod stages;
mod threats;

use super::budget::Limit;
use crate::ch3::{Grid, judge_draw};
use stages::Thinker;

/// A move, and why it was chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The row and column, from 0.
    pub cell: (usize, usize),
    /// A short phrase, such as "blocks a win". It claims no more than was proved.
    pub reason: String,
    /// What each stage of the search found. Cells are numbered from 1, row by row.
    pub steps: Vec<String>,
    /// The positions visited.
    pub nodes: u64,
}

/// A move for the side to move, however small the budget. `None` only on a full grid.
pub fn choose(grid: &Grid, k: usize, limit: &Limit) -> Option<Choice> {
    (!judge_draw(grid)).then(|| Thinker::new(grid, k, limit).choose())
}
