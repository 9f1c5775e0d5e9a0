//! Uses the solver's answers to find a move: the quickest win, a safe draw or the slowest loss.

use super::moves::attacks;
use super::position::{LinePosition, UNLIMITED};
use super::search::Solver;
use super::value::{GameValue, ValueSearch, turns};
use super::zone::Proof;
use crate::ch3::Grid;
use crate::engine::budget::{Budget, OutOfBudget};

/// The solver at work on one position. To ask for a move, neither side may have a threat.
pub struct PerfectPlay {
    pub solver: Solver,
    pub position: LinePosition,
}

impl PerfectPlay {
    pub fn new(grid: &Grid, k: usize, budget: &Budget) -> PerfectPlay {
        PerfectPlay {
            position: LinePosition::new(grid, k),
            solver: Solver::new(grid, budget.memory),
        }
    }

    /// The value of the position, if the budget is enough.
    pub fn value(&mut self, budget: &mut Budget) -> Option<GameValue> {
        let mut search = ValueSearch::new(&self.position);
        for nodes in turns() {
            search.advance(&mut self.solver, nodes, budget);
            if search.value().is_some() || budget.is_spent() {
                break;
            }
        }
        search.value()
    }

    /// The first cell and the length of the quickest win that takes fewer than `moves` moves.
    pub fn quicker_win(
        &mut self,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<Option<(usize, u8)>, OutOfBudget> {
        for moves in 2..moves {
            if let Some(cell) = self.win_within(moves, budget)? {
                return Ok(Some((cell, moves)));
            }
        }
        Ok(None)
    }

    /// A move that wins in `moves` moves or fewer.
    pub fn win_within(
        &mut self,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<Option<usize>, OutOfBudget> {
        let position = self.position.within(moves);
        if self.solver.attack(&position, budget)? != Proof::Wins {
            return Ok(None);
        }
        find(attacks(&position), budget, |cell, budget| {
            Ok(self.solver.defend(&position.after_attack(cell), budget)? == Proof::Wins)
        })
    }

    /// In a lost position, the move that holds out longest. With it comes the number of moves that
    /// the other side then needs, unless the budget ran out before that number was found.
    pub fn slowest_loss(&mut self, budget: &mut Budget) -> (usize, Option<u8>) {
        let mut slowest = attacks(&self.position)[0];
        for moves in 2..UNLIMITED {
            match self.holding_for(moves, budget) {
                Ok(Some(cell)) => slowest = cell,
                Ok(None) => return (slowest, Some(moves)),
                Err(OutOfBudget) => break,
            }
        }
        (slowest, None)
    }

    /// A move after which the other side cannot win in `moves` moves.
    pub fn holding_for(
        &mut self,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<Option<usize>, OutOfBudget> {
        let theirs = self.position.swapped().within(moves);
        find(attacks(&self.position), budget, |cell, budget| {
            Ok(self.solver.attack(&theirs.after_defence(cell), budget)? != Proof::Wins)
        })
    }
}

/// One of `cells` that passes `test`: the first, unless a later one is much easier to prove.
fn find(
    mut cells: Vec<usize>,
    budget: &mut Budget,
    mut test: impl FnMut(usize, &mut Budget) -> Result<bool, OutOfBudget>,
) -> Result<Option<usize>, OutOfBudget> {
    for nodes in turns() {
        for cell in std::mem::take(&mut cells) {
            match budget.at_most(nodes, |budget| test(cell, budget)) {
                Ok(true) => return Ok(Some(cell)),
                Ok(false) => {}
                Err(OutOfBudget) => cells.push(cell),
            }
        }
        if cells.is_empty() {
            return Ok(None);
        }
        if budget.is_spent() {
            break;
        }
    }
    Err(OutOfBudget)
}
