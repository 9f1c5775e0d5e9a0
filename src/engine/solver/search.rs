//! The exact search. It answers one question, yes or no: can the attacker force a win?
//!
//! With only two scores, alpha-beta comes down to this: the attacker needs one move that wins, and
//! the defender needs one move that does not lose.

use super::moves::candidates;
use super::pairing::{pairing, too_light};
use super::position::{Position, several};
use super::symmetry::{Symmetry, canonical};
use crate::ch3::Grid;
use crate::engine::budget::{Budget, Spent};
use crate::engine::table::Table;

/// What has been proved about a position with the attacker to move.
#[derive(Clone, Copy, Default)]
struct Known {
    /// This many moves are enough to win.
    enough: Option<u8>,
    /// This many are not.
    too_few: u8,
}

/// The search, with what it has learnt about one shape of board.
pub struct Solver {
    table: Table<Known>,
    symmetries: Vec<Symmetry>,
    cells: u32,
}

impl Solver {
    /// A solver for boards of the shape of `grid`.
    pub fn new(grid: &Grid) -> Solver {
        Solver {
            table: Table::new(),
            symmetries: Symmetry::all(grid.rows(), grid.cols()),
            cells: (grid.rows() * grid.cols()) as u32,
        }
    }

    /// Whether the attacker wins, with the attacker to move.
    pub fn attack(&mut self, position: &Position, budget: &mut Budget) -> Result<bool, Spent> {
        budget.visit()?;
        if position.threats(&position.attack) != 0 {
            return Ok(true);
        }
        let must_block = position.threats(&position.defence);
        if position.attack.is_empty() || several(must_block) {
            return Ok(false);
        }
        if must_block != 0 {
            let block = must_block.trailing_zeros() as usize;
            return self.defend(&position.after_attack(block), budget);
        }
        if position.fork_stoppers().is_some() {
            return Ok(true);
        }
        if too_light(position) {
            return Ok(false);
        }

        let mut key = position.key();
        if self.cells - position.free.count_ones() <= 6 {
            key = canonical(key, &self.symmetries);
        }
        let mut known = self.table.get(key).unwrap_or_default();
        if known.enough.is_some_and(|moves| moves <= position.moves) {
            return Ok(true);
        }
        if position.moves <= known.too_few || pairing(position).is_some() {
            return Ok(false);
        }

        let start = budget.nodes();
        let mut wins = false;
        for cell in candidates(position, position.free) {
            if self.defend(&position.after_attack(cell), budget)? {
                wins = true;
                break;
            }
        }
        if wins {
            known.enough = Some(position.moves);
        } else {
            known.too_few = position.moves;
        }
        self.table.put(key, known, budget.nodes() - start);
        Ok(wins)
    }

    /// Whether the attacker wins, with the defender to move.
    pub fn defend(&mut self, position: &Position, budget: &mut Budget) -> Result<bool, Spent> {
        budget.visit()?;
        if position.attack.is_empty() || position.threats(&position.defence) != 0 {
            return Ok(false);
        }
        let must_block = position.threats(&position.attack);
        if several(must_block) {
            return Ok(true);
        }
        let allowed = if must_block != 0 {
            must_block
        } else if let Some(stoppers) = position.fork_stoppers() {
            // A coming fork must be spoilt, or put off by a threat that has to be blocked first.
            let threatening = position.gaps(&position.defence, 2);
            threatening.fold(stoppers, |all, pair| all | pair)
        } else {
            position.free
        };
        for cell in candidates(position, allowed) {
            if !self.attack(&position.after_defence(cell), budget)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
