//! The exact solver, for boards whose cells fit in the bits of a `u64`.
//!
//! | Module | Job |
//! |---|---|
//! | `position` | the live lines, as bits |
//! | `search` | can the attacker force a win? |
//! | `moves` | which moves to try, and in what order |
//! | `chain` | a quick yes: threats that end in a fork |
//! | `pairing` | a quick no: pairs of cells that spoil every line |
//! | `zone` | how one proof refutes many moves |
//! | `symmetry` | one name for a position and its mirror images |
//! | `inquiry` | from two such answers to a win, a draw or a loss |

mod chain;
mod inquiry;
mod moves;
mod pairing;
mod position;
mod search;
mod symmetry;
mod zone;

use super::bits::members;
use super::budget::{Budget, Limit};
use super::lines::row_and_col;
use super::value::Value;
use crate::ch3::Grid;
use inquiry::Inquiry;

pub use position::MAX_SOLVED_CELLS;

pub(super) use inquiry::turns;
pub(super) use moves::attacks;
pub(super) use position::{Position, UNLIMITED};
pub(super) use search::Solver;
pub(super) use zone::Proof;

/// What [`solve`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The proved value, or `None` if the budget ran out first.
    pub value: Option<Value>,
    /// The positions visited.
    pub nodes: u64,
}

/// What [`analyze`] found. `None` stands for a value that the budget did not reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// Every free cell, row by row, with what playing there is worth to the side to move.
    pub cells: Vec<((usize, usize), Option<Value>)>,
    /// The value of the position.
    pub value: Option<Value>,
    /// The positions visited.
    pub nodes: u64,
}

/// Proves the value of a position. Panics on more than [`MAX_SOLVED_CELLS`] cells.
pub fn solve(grid: &Grid, k: usize, limit: &Limit) -> Solution {
    let mut budget = Budget::new(limit);
    let position = Position::new(grid, k);
    let value = value(&mut Solver::new(grid, budget.memory), &position, &mut budget);
    let nodes = budget.nodes();
    Solution { value, nodes }
}

/// The value of `position` for its attacker, who is to move.
pub(super) fn value(
    solver: &mut Solver,
    position: &Position,
    budget: &mut Budget,
) -> Option<Value> {
    let mut inquiry = Inquiry::new(position);
    for nodes in turns() {
        inquiry.advance(solver, nodes, budget);
        if inquiry.value().is_some() || budget.is_spent() {
            break;
        }
    }
    inquiry.value()
}

/// Proves the value of every move. Panics on more than [`MAX_SOLVED_CELLS`] cells.
pub fn analyze(grid: &Grid, k: usize, limit: &Limit) -> Analysis {
    let mut budget = Budget::new(limit);
    let position = Position::new(grid, k);
    let mut solver = Solver::new(grid, budget.memory);
    let mut whole = Inquiry::new(&position);
    let mut moves: Vec<(usize, Inquiry)> =
        members(position.free).map(|cell| (cell, Inquiry::after(&position, cell))).collect();
    // The cells take turns, so that a hard one cannot starve the easy ones.
    for nodes in turns() {
        whole.advance(&mut solver, nodes, &mut budget);
        for (_, inquiry) in &mut moves {
            inquiry.cap_at(&whole);
            inquiry.advance(&mut solver, nodes, &mut budget);
        }
        if moves.iter().all(|(_, inquiry)| inquiry.value().is_some()) || budget.is_spent() {
            break;
        }
    }
    whole.take_best_of(moves.iter().map(|(_, inquiry)| inquiry));
    let cells = moves.iter().map(|(cell, inquiry)| (row_and_col(grid, *cell), inquiry.value()));
    Analysis { cells: cells.collect(), value: whole.value(), nodes: budget.nodes() }
}
