//! The player, for every board.
//!
//! | Module | Job |
//! |---|---|
//! | `stages` | what to try, in order |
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
use super::choice::Choice;
use crate::ch3::{Grid, judge_draw};
use stages::Thinker;

/// A move for the side to move, however small the budget. `None` only on a full grid.
pub fn choose(grid: &Grid, k: usize, limit: &Limit) -> Option<Choice> {
    (!judge_draw(grid)).then(|| Thinker::new(grid, k, limit).choose())
}
