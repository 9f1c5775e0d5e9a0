//! What step 5.7 is given: the trait for a game, tic-tac-toe as one, and a move
//! of Nim.

use std::fmt;

use arraycade::ch1::{Board, Outcome, outcome, turn};

/// A position in a game for two, who take turns.
pub trait Playable {
    /// What a move is in this game.
    type Move: Copy + fmt::Display;

    /// The moves that the side to move may make. There is at least one while
    /// the game goes on.
    fn moves(&self) -> Vec<Self::Move>;

    /// The position after `choice`, which must be one of `moves`.
    fn after(&self, choice: Self::Move) -> Self;

    /// The score for the side to move if the game is over, and `None` while it
    /// goes on.
    fn final_score(&self) -> Option<i32>;
}

impl Playable for Board {
    /// A cell from 1 to 9.
    type Move = usize;

    fn moves(&self) -> Vec<usize> {
        // With room for all nine, the list never has to grow.
        let mut cells = Vec::with_capacity(9);
        cells.extend((1..=9).filter(|cell| self[cell - 1].is_none()));
        cells
    }

    fn after(&self, cell: usize) -> Board {
        let mut next = *self;
        next[cell - 1] = Some(turn(self));
        next
    }

    fn final_score(&self) -> Option<i32> {
        match outcome(self) {
            // The winner has just moved, so this side has lost. Sooner is
            // worse.
            Outcome::Won(_) => {
                let free = self.iter().filter(|slot| slot.is_none()).count();
                Some(-1 - free as i32)
            }
            Outcome::Draw => Some(0),
            Outcome::Ongoing => None,
        }
    }
}

/// A move of Nim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Take {
    /// The index of the pile, counted from 0.
    pub pile: usize,
    /// How many sticks are taken from it.
    pub sticks: u32,
}

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} from pile {}", self.sticks, self.pile + 1)
    }
}
