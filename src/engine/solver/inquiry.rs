//! A value takes two questions: can the side to move force a win, and can the other side?
//!
//! A yes to either settles both, and there is no telling which is the easier. So they take turns
//! that grow longer. A question loses little by starting again, as the table keeps its proofs.

use super::position::Position;
use super::search::Solver;
use super::zone::Proof;
use crate::engine::budget::{Budget, Spent};
use crate::engine::value::Value;

/// The length of each turn, in nodes. There is always another.
pub fn turns() -> impl Iterator<Item = u64> {
    std::iter::successors(Some(500u64), |nodes| Some(nodes.saturating_mul(2)))
}

/// The search for one value, which is known to lie between `least` and `most`.
pub struct Inquiry {
    can_win: Question,
    can_lose: Question,
    least: Value,
    most: Value,
}

impl Inquiry {
    /// Asks what `position` is worth to its attacker, who is to move.
    pub fn new(position: &Position) -> Inquiry {
        Inquiry {
            can_win: Question::new(position.clone(), true),
            can_lose: Question::new(position.swapped(), false),
            least: Value::Loss,
            most: Value::Win,
        }
    }

    /// Asks what taking `cell` is worth to the attacker.
    pub fn after(position: &Position, cell: usize) -> Inquiry {
        let wins = position.threats(&position.attack) >> cell & 1 == 1;
        let next = position.after_attack(cell);
        Inquiry {
            can_lose: Question::new(next.swapped(), true),
            can_win: Question::new(next, false),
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
        if self.least < Value::Win && self.most == Value::Win {
            match self.can_win.ask(solver, nodes, budget) {
                Ok(Proof::Wins) => self.least = Value::Win,
                Ok(Proof::Holds(_)) => self.most = Value::Draw,
                Err(Spent) => {}
            }
        }
        if self.least == Value::Loss && self.most > Value::Loss {
            match self.can_lose.ask(solver, nodes, budget) {
                Ok(Proof::Wins) => self.most = Value::Loss,
                Ok(Proof::Holds(_)) => self.least = Value::Draw,
                Err(Spent) => {}
            }
        }
    }
}

/// Can the attacker of `position` force a win?
struct Question {
    position: Position,
    attacker_to_move: bool,
    /// There is no win in fewer moves than this.
    shortest: u8,
}

impl Question {
    fn new(position: Position, attacker_to_move: bool) -> Question {
        Question { position, attacker_to_move, shortest: 1 }
    }

    /// Searches for `nodes`, and if that settles nothing, a little longer for short wins only.
    ///
    /// On an open board the full search can lose itself among long wins and miss a short one.
    fn ask(
        &mut self,
        solver: &mut Solver,
        nodes: u64,
        budget: &mut Budget,
    ) -> Result<Proof, Spent> {
        let mut search = |position: &Position, budget: &mut Budget| match self.attacker_to_move {
            true => solver.attack(position, budget),
            false => solver.defend(position, budget),
        };
        if let Ok(proof) = budget.at_most(nodes, |budget| search(&self.position, budget)) {
            return Ok(proof);
        }
        budget.at_most(nodes / 4, |budget| {
            while u32::from(self.shortest) <= self.position.free.count_ones() {
                match search(&self.position.within(self.shortest), budget)? {
                    Proof::Wins => return Ok(Proof::Wins),
                    Proof::Holds(_) => self.shortest += 1,
                }
            }
            Err(Spent)
        })
    }
}
