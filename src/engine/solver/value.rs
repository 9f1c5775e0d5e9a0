//! A value takes two questions: can the side to move force a win, and can the other side?
//!
//! A yes to either answers both, and we cannot know which is the easier. So they take turns that
//! grow longer. A question loses little by starting again, as the table keeps its proofs.

use GameValue::{Draw, Loss, Win};

use super::position::LinePosition;
use super::search::Solver;
use super::zone::Proof;
use crate::engine::budget::{Budget, OutOfBudget};

/// How the game ends for the side to move, if both sides play perfectly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GameValue {
    Loss,
    Draw,
    Win,
}

/// The length of each turn, in nodes. The sequence never ends.
pub fn turns() -> impl Iterator<Item = u64> {
    std::iter::successors(Some(500u64), |nodes| Some(nodes.saturating_mul(2)))
}

/// The search for one value, which is known to lie between `least` and `most`.
pub struct ValueSearch {
    can_win: Question,
    can_lose: Question,
    pub least: GameValue,
    pub most: GameValue,
}

impl ValueSearch {
    /// Asks what `position` is worth to its attacker, who is to move.
    pub fn new(position: &LinePosition) -> ValueSearch {
        ValueSearch {
            can_win: Question::new(position.clone(), Solver::attack),
            can_lose: Question::new(position.swapped(), Solver::defend),
            least: Loss,
            most: Win,
        }
    }

    /// Asks what taking `cell` is worth to the attacker.
    pub fn after(position: &LinePosition, cell: usize) -> ValueSearch {
        let wins = position.threats(&position.attack) >> cell & 1 == 1;
        let next = position.after_attack(cell);
        ValueSearch {
            can_lose: Question::new(next.swapped(), Solver::attack),
            can_win: Question::new(next, Solver::defend),
            least: if wins { Win } else { Loss },
            most: Win,
        }
    }

    /// The value, once it is proved.
    pub fn value(&self) -> Option<GameValue> {
        (self.least == self.most).then_some(self.least)
    }

    /// Gives each open question a turn of `nodes`.
    pub fn advance(&mut self, solver: &mut Solver, nodes: u64, budget: &mut Budget) {
        if self.least < Win && self.most == Win {
            match self.can_win.ask(solver, nodes, budget) {
                Ok(Proof::Wins) => self.least = Win,
                Ok(Proof::Holds(_)) => self.most = Draw,
                Err(OutOfBudget) => {}
            }
        }
        if self.least == Loss && self.most > Loss {
            match self.can_lose.ask(solver, nodes, budget) {
                Ok(Proof::Wins) => self.most = Loss,
                Ok(Proof::Holds(_)) => self.least = Draw,
                Err(OutOfBudget) => {}
            }
        }
    }
}

/// [`Solver::attack`] if the attacker is to move, and otherwise [`Solver::defend`].
type SearchFn = fn(&mut Solver, &LinePosition, &mut Budget) -> Result<Proof, OutOfBudget>;

/// Can the attacker of `position` force a win?
struct Question {
    position: LinePosition,
    search: SearchFn,
    /// There is no win in fewer moves than this.
    shortest: u8,
}

impl Question {
    fn new(position: LinePosition, search: SearchFn) -> Question {
        Question { position, search, shortest: 1 }
    }

    /// Searches for `nodes`, and if that gives no answer, a little longer for short wins only.
    ///
    /// On an open board the full search can spend all its time on long wins, and miss a short one.
    fn ask(
        &mut self,
        solver: &mut Solver,
        nodes: u64,
        budget: &mut Budget,
    ) -> Result<Proof, OutOfBudget> {
        if let Ok(proof) =
            budget.at_most(nodes, |budget| (self.search)(solver, &self.position, budget))
        {
            return Ok(proof);
        }
        budget.at_most(nodes / 4, |budget| {
            while u32::from(self.shortest) <= self.position.free.count_ones() {
                match (self.search)(solver, &self.position.within(self.shortest), budget)? {
                    Proof::Wins => return Ok(Proof::Wins),
                    Proof::Holds(_) => self.shortest += 1,
                }
            }
            Err(OutOfBudget)
        })
    }
}
