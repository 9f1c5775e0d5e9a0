//! The search for a win by force, on a board of any size.
//!
//! The attacker plays only moves that make a threat or prepare a fork. That leaves the defender a
//! handful of answers, and all of them are tried. So a win that is found here is proved, while
//! finding none proves nothing: a quiet move might win.

use super::board::ShapeBoard;
use super::moves::{answers_to_fork, forcing_moves, ranked};
use super::shape::Force;
use crate::engine::budget::{Budget, OutOfBudget};
use crate::engine::table::ProofTable;

/// The longest win that is looked for, in the attacker's moves.
pub const MAX_WIN_LENGTH: u8 = 30;

/// What came of a search.
#[derive(Clone, Copy)]
pub enum Attack {
    /// The attacker wins, starting on this cell.
    Wins(usize),
    /// The attacker ran out of moves, and might win with more.
    TooSlow,
    /// The attacker ran out of threats, so more moves would not help.
    Fails,
}

/// The search, with what it has learnt.
pub struct ThreatSearch {
    /// The result for each position, and how many moves the attacker had.
    table: ProofTable<(Attack, u8)>,
}

impl ThreatSearch {
    /// A search with an empty table.
    pub fn new(budget: &Budget) -> ThreatSearch {
        ThreatSearch { table: ProofTable::new(budget.memory) }
    }

    /// The first cell and the length of the shortest win by threats for the side to move.
    pub fn shortest_win(
        &mut self,
        board: &mut ShapeBoard,
        budget: &mut Budget,
    ) -> Result<Option<(usize, u8)>, OutOfBudget> {
        for moves in 1..=MAX_WIN_LENGTH {
            match self.attack(board, moves, budget)? {
                Attack::Wins(cell) => return Ok(Some((cell, moves))),
                Attack::TooSlow => {}
                Attack::Fails => break,
            }
        }
        Ok(None)
    }

    /// Looks for a win in at most `moves` moves for the side to move.
    pub fn attack(
        &mut self,
        board: &mut ShapeBoard,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<Attack, OutOfBudget> {
        budget.visit()?;
        if let Some(cell) = board.threats(board.mover).next() {
            return Ok(Attack::Wins(cell));
        }
        if moves <= 1 {
            return Ok(Attack::TooSlow);
        }
        if board.count(board.mover.other(), Force::Five) == 0
            && let Some(fork) = board.fours(board.mover, Force::Fork).next()
        {
            return Ok(Attack::Wins(fork));
        }
        match self.table.get(board.key()) {
            Some((wins @ Attack::Wins(_), had)) if had <= moves => return Ok(wins),
            Some((Attack::TooSlow, had)) if had >= moves => return Ok(Attack::TooSlow),
            Some((Attack::Fails, _)) => return Ok(Attack::Fails),
            _ => {}
        }
        let start = budget.nodes;
        let mut result = match moves {
            2 => Attack::TooSlow, // Only a block that makes a fork is quick enough.
            _ => Attack::Fails,
        };
        for cell in attacks(board, moves) {
            match board.after(cell, |board| self.defend(board, moves - 1, budget))? {
                Attack::Wins(_) => {
                    result = Attack::Wins(cell);
                    break;
                }
                Attack::TooSlow => result = Attack::TooSlow,
                Attack::Fails => {}
            }
        }
        self.table.put(board.key(), (result, moves), budget.nodes - start);
        Ok(result)
    }

    /// The same, with the defender to move. The cell in a `Wins` means nothing here.
    fn defend(
        &mut self,
        board: &mut ShapeBoard,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<Attack, OutOfBudget> {
        budget.visit()?;
        if board.count(board.mover, Force::Five) > 0 {
            return Ok(Attack::Fails);
        }
        let mut answers: Vec<usize> = board.threats(board.mover.other()).collect();
        if answers.is_empty() {
            match answers_to_fork(board) {
                None => return Ok(Attack::Fails),
                Some(_) if moves < 2 => return Ok(Attack::TooSlow),
                Some(cells) => answers = ranked(board, cells),
            }
        }
        for cell in answers {
            match board.after(cell, |board| self.attack(board, moves, budget))? {
                Attack::Wins(_) => {}
                held => return Ok(held),
            }
        }
        Ok(Attack::Wins(0))
    }
}

/// The attacker's moves that may keep the defender busy, the most promising first.
fn attacks(board: &ShapeBoard, moves: u8) -> Vec<usize> {
    let attacker = board.mover;
    let mut cells: Vec<usize> = board.threats(attacker.other()).collect();
    if cells.is_empty() && moves > 2 {
        cells = forcing_moves(board);
        // While the defender has a fork to play, a move must stop it or make a threat.
        if let Some(answers) = answers_to_fork(board) {
            cells.retain(|cell| answers.contains(cell));
        }
    }
    ranked(board, cells)
}
