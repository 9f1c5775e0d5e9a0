//! The player, for every board.
//!
//! | Module | Job |
//! |---|---|
//! | `shape` | what a mark would make on a cell: an open three, a four and so on |
//! | `weights`, `worth` | what those shapes are worth |
//! | `tracks`, `board` | the position, which keeps every cell's shapes up to date |
//! | `moves` | which moves to try, and in what order |
//! | `threats` | wins by force, which are proved |
//! | `perfect` | the exact solver's move, on a small board |
//! | `lookahead`, `search`, `leaves` | alpha-beta, from its root to its leaves; it proves nothing |
//! | `scores`, `history` | what alpha-beta remembers |
//! | `stages` | what to try, in order |
//! | `opening` | even starts for a match |

mod board;
mod history;
mod leaves;
mod lookahead;
mod moves;
mod opening;
mod perfect;
mod scores;
mod search;
mod shape;
mod stages;
mod threats;
mod tracks;
mod weights;
mod worth;

pub use opening::balanced_opening;

pub(super) use stages::Thinker;

use super::budget::{Budget, Limit};
use super::choice::Choice;
use crate::ch3::{Grid, judge_draw};

/// The bytes set aside for the board, and for the tables of shapes and their worth.
const FIXED_MEMORY: usize = 2 << 20;

/// A move for the side to move, however small the budget. `None` only on a full grid.
pub fn choose(grid: &Grid, k: usize, limit: &Limit) -> Option<Choice> {
    choose_within(grid, k, limit, usize::MAX)
}

/// The same as [`choose`], with at most `bytes` of memory. It needs 2 MiB, however few it is given.
pub fn choose_within(grid: &Grid, k: usize, limit: &Limit, bytes: usize) -> Option<Choice> {
    let mut budget = Budget::new(limit);
    budget.memory = budget.memory.min(bytes.saturating_sub(FIXED_MEMORY));
    (!judge_draw(grid)).then(|| Thinker::new(grid, k, &mut budget).choose(&[]))
}
