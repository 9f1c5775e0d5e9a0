//! The player, for every board.
//!
//! | Module | Job |
//! |---|---|
//! | `shape` | what a mark would make on a cell: an open three, a four and so on |
//! | `weights`, `worth` | what those shapes are worth |
//! | `tracks`, `board` | the position, which keeps every cell's shapes up to date |
//! | `moves` | which moves to try, and in what order |
//! | `threats` | wins by force, which are proved |
//! | `lookahead`, `search`, `leaves` | alpha-beta, from its root to its leaves; it proves nothing |
//! | `memory` | what alpha-beta remembers |
//! | `stages` | what to try, in order |

mod board;
mod leaves;
mod lookahead;
mod memory;
mod moves;
mod search;
mod shape;
mod stages;
mod threats;
mod tracks;
mod weights;
mod worth;

pub use leaves::WIN;
pub use stages::decide;

use super::budget::{Budget, Effort, Limit};
use super::decision::Decision;
use crate::ch3::{Dice, Grid};

/// The bytes set aside for the board, and for the tables of shapes and their worth.
const FIXED_MEMORY: usize = 2 << 20;

/// A move for the side to move, however small the budget. It uses at most `bytes` of memory, or
/// 2 MiB if that is more.
pub fn choose(grid: &Grid, k: usize, limit: &Limit, bytes: usize) -> Decision {
    let mut budget = Budget::new(limit);
    budget.memory = budget.memory.min(bytes.saturating_sub(FIXED_MEMORY));
    decide(grid, k, &mut budget, &[])
}

/// The player with very few nodes, which also overlooks some cells by chance, as a person does.
/// It never misses a win at once, or the block of one.
#[derive(Clone, Copy, PartialEq)]
pub struct Level {
    nodes: u64,
    overlooks_one_in: usize,
}

impl Level {
    /// Does not look ahead.
    pub const EASY: Level = Level { nodes: 0, overlooks_one_in: 2 };
    /// Looks about one move ahead.
    pub const MEDIUM: Level = Level { nodes: 60, overlooks_one_in: 6 };
    /// Looks several moves ahead.
    pub const HARD: Level = Level { nodes: 1500, overlooks_one_in: 50 };

    /// A move for the side to move, which is the same for the same dice.
    pub fn choose(self, grid: &Grid, k: usize, dice: &mut Dice) -> Decision {
        let cells = 0..grid.rows() * grid.cols();
        let overlooked: Vec<_> = cells.filter(|_| dice.roll(self.overlooks_one_in) == 0).collect();
        let limit = Limit { effort: Effort::Nodes(self.nodes), keep_going: &|_| true };
        decide(grid, k, &mut Budget::new(&limit), &overlooked)
    }
}
