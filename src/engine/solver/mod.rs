//! The exact solver, for boards whose cells fit in the bits of a `u64`.
//!
//! | Module | Job |
//! |---|---|
//! | `position` | the live lines, as bits |
//! | `search` | can the attacker force a win? |
//! | `moves` | which moves to try, and in what order |
//! | `chain` | proves a win quickly, by threats that end in a fork |
//! | `pairing` | proves quickly that there is no win, by pairs of cells that spoil every line |
//! | `zone` | how one proof refutes many moves |
//! | `symmetry` | one key for a position and its mirror images |
//! | `value` | from two such answers to a win, a draw or a loss |
//! | `perfect` | from such answers to the best move |

mod chain;
mod moves;
mod pairing;
mod perfect;
mod position;
mod search;
mod symmetry;
mod value;
mod zone;

pub use perfect::PerfectPlay;
pub use position::{MAX_SOLVED_CELLS, UNLIMITED};
pub use value::GameValue;

use super::bits::members;
use super::budget::{Budget, Limit};
use crate::ch3::Grid;
use value::{ValueSearch, turns};

/// What was proved. `None` stands for a value that was not proved within the budget.
pub struct Analysis {
    /// The value of the position.
    pub value: Option<GameValue>,
    /// Every free cell, with what playing there is worth to the side to move. Only [`analyze`]
    /// fills this.
    pub cells: Vec<(usize, Option<GameValue>)>,
    /// The positions visited.
    pub nodes: u64,
}

/// Proves the value of a position. Panics on more than [`MAX_SOLVED_CELLS`] cells.
pub fn solve(grid: &Grid, k: usize, limit: &Limit) -> Analysis {
    let mut budget = Budget::new(limit);
    let value = PerfectPlay::new(grid, k, &budget).value(&mut budget);
    Analysis { value, cells: Vec::new(), nodes: budget.nodes }
}

/// Proves the value of every move. Panics on more than [`MAX_SOLVED_CELLS`] cells.
pub fn analyze(grid: &Grid, k: usize, limit: &Limit) -> Analysis {
    let mut budget = Budget::new(limit);
    let PerfectPlay { mut solver, position } = PerfectPlay::new(grid, k, &budget);
    let mut whole = ValueSearch::new(&position);
    let mut moves: Vec<_> =
        members(position.free).map(|cell| (cell, ValueSearch::after(&position, cell))).collect();
    // The cells take turns, so that a hard one cannot use up the time of the easy ones.
    for nodes in turns() {
        whole.advance(&mut solver, nodes, &mut budget);
        for (_, search) in &mut moves {
            // No move is worth more than the position that it is played in.
            search.most = search.most.min(whole.most);
            search.advance(&mut solver, nodes, &mut budget);
        }
        if moves.iter().all(|(_, search)| search.value().is_some()) || budget.is_spent() {
            break;
        }
    }
    // A position is worth as much as its best move.
    let mut most = GameValue::Loss;
    let mut cells = Vec::new();
    for (cell, search) in moves {
        most = most.max(search.most);
        whole.least = whole.least.max(search.least);
        cells.push((cell, search.value()));
    }
    whole.most = whole.most.min(most);
    Analysis { value: whole.value(), cells, nodes: budget.nodes }
}
