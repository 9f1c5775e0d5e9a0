//! A value takes two questions: can the side to move force a win, and can the other side?
//!
//! A yes to either settles both, and there is no telling which is the easier. So they take turns
//! that grow longer. A question loses little by starting again, as the table keeps its proofs.

use super::Value;
use super::position::Position;
use super::search::Solver;
use crate::engine::budget::Budget;

/// The length of each turn, in nodes. There is always another.
pub fn turns() -> impl Iterator<Item = u64> {
    std::iter::successors(Some(500u64), |nodes| Some(nodes.saturating_mul(2)))
}

/// The search for one value, which is known to lie between `least` and `most`.
pub struct Inquiry {
    /// Its attacker is the side that the value is for.
    position: Position,
    attacker_to_move: bool,
    least: Value,
    most: Value,
}

impl Inquiry {
    /// Asks what `position` is worth to its attacker, who is to move.
    pub fn new(position: &Position) -> Inquiry {
        Inquiry {
            position: position.clone(),
            attacker_to_move: true,
            least: Value::Loss,
            most: Value::Win,
        }
    }

    /// Asks what taking `cell` is worth to the attacker.
    pub fn after(position: &Position, cell: usize) -> Inquiry {
        let wins = position.threats(&position.attack) >> cell & 1 == 1;
        Inquiry {
            position: position.after_attack(cell),
            attacker_to_move: false,
            least: if wins { Value::Win } else { Value::Loss },
            most: Value::Win,
        }
    }

    /// The value, once it is proved.
    pub fn value(&self) -> Option<Value> {
        (self.least == self.most).then_some(self.least)
    }

    /// No move is worth more than the position that it is played in.
    pub fn cap_at(&mut self, whole: &Inquiry) {
        self.most = self.most.min(whole.most);
    }

    /// A position is worth as much as its best move.
    pub fn take_best_of<'a>(&mut self, moves: impl Iterator<Item = &'a Inquiry> + Clone) {
        let most = moves.clone().map(|one| one.most).max();
        self.most = self.most.min(most.unwrap_or(Value::Draw));
        self.least = moves.map(|one| one.least).fold(self.least, Value::max);
    }

    /// Gives each open question a turn of `nodes`.
    pub fn advance(&mut self, solver: &mut Solver, nodes: u64, budget: &mut Budget) {
        let mut ask = |position: &Position, attacker_to_move: bool| {
            budget.at_most(nodes, |budget| match attacker_to_move {
                true => solver.attack(position, budget),
                false => solver.defend(position, budget),
            })
        };
        if self.least < Value::Win && self.most == Value::Win {
            match ask(&self.position, self.attacker_to_move) {
                Ok(true) => self.least = Value::Win,
                Ok(false) => self.most = Value::Draw,
                Err(_) => {}
            }
        }
        if self.least == Value::Loss && self.most > Value::Loss {
            match ask(&self.position.swapped(), !self.attacker_to_move) {
                Ok(true) => self.most = Value::Loss,
                Ok(false) => self.least = Value::Draw,
                Err(_) => {}
            }
        }
    }
}
