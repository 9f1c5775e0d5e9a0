//! From the solver's yes and no to a move: the quickest win, a safe draw or the slowest loss.

use crate::ch3::Grid;
use crate::engine::budget::{Budget, Spent};
use crate::engine::solver::{Position, Proof, Solver, UNLIMITED, attacks, turns, value};
use crate::engine::value::Value;

/// The solver, set to work on one position in which neither side has a threat.
pub struct Perfect {
    solver: Solver,
    position: Position,
    /// The moves worth trying, the heaviest first.
    cells: Vec<usize>,
}

impl Perfect {
    /// Gets ready for the position on `grid`.
    pub fn new(grid: &Grid, k: usize, budget: &Budget) -> Perfect {
        let position = Position::new(grid, k);
        Perfect { solver: Solver::new(grid, budget.memory), cells: attacks(&position), position }
    }

    /// The value of the position, if the budget reaches it.
    pub fn value(&mut self, budget: &mut Budget) -> Option<Value> {
        value(&mut self.solver, &self.position, budget)
    }

    /// A move that wins, however long that takes.
    pub fn any_win(&mut self, budget: &mut Budget) -> Option<usize> {
        self.win_within(UNLIMITED, budget).ok()?
    }

    /// The first cell and the length of the quickest win that takes fewer than `moves` moves.
    pub fn quicker_win(
        &mut self,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<Option<(usize, u8)>, Spent> {
        for moves in 2..moves {
            if let Some(cell) = self.win_within(moves, budget)? {
                return Ok(Some((cell, moves)));
            }
        }
        Ok(None)
    }

    fn win_within(&mut self, moves: u8, budget: &mut Budget) -> Result<Option<usize>, Spent> {
        let position = self.position.within(moves);
        if self.solver.attack(&position, budget)? != Proof::Wins {
            return Ok(None);
        }
        find(attacks(&position), budget, |cell, budget| {
            Ok(self.solver.defend(&position.after_attack(cell), budget)? == Proof::Wins)
        })
    }

    /// A move after which the other side cannot force a win.
    pub fn safe_move(&mut self, budget: &mut Budget) -> Option<usize> {
        self.holding_for(UNLIMITED, budget).ok()?
    }

    /// In a lost position, the move that holds out longest. With it comes the number of moves that
    /// the other side then needs, unless the budget ran out while the loss was still receding.
    pub fn slowest_loss(&mut self, budget: &mut Budget) -> (usize, Option<u8>) {
        let mut slowest = self.cells[0];
        for moves in 2..UNLIMITED {
            match self.holding_for(moves, budget) {
                Ok(Some(cell)) => slowest = cell,
                Ok(None) => return (slowest, Some(moves)),
                Err(Spent) => break,
            }
        }
        (slowest, None)
    }

    /// A move after which the other side cannot win in `moves` moves.
    fn holding_for(&mut self, moves: u8, budget: &mut Budget) -> Result<Option<usize>, Spent> {
        let theirs = self.position.swapped().within(moves);
        find(self.cells.clone(), budget, |cell, budget| {
            Ok(self.solver.attack(&theirs.after_defence(cell), budget)? != Proof::Wins)
        })
    }
}

/// One of `cells` that passes `test`: the first, unless a later one is much easier to prove.
fn find(
    mut cells: Vec<usize>,
    budget: &mut Budget,
    mut test: impl FnMut(usize, &mut Budget) -> Result<bool, Spent>,
) -> Result<Option<usize>, Spent> {
    for nodes in turns() {
        for cell in std::mem::take(&mut cells) {
            match budget.at_most(nodes, |budget| test(cell, budget)) {
                Ok(true) => return Ok(Some(cell)),
                Ok(false) => {}
                Err(Spent) => cells.push(cell),
            }
        }
        if cells.is_empty() {
            return Ok(None);
        }
        if budget.is_spent() {
            break;
        }
    }
    Err(Spent)
}
