//! Step 5.7: one minimax for two games.
//! The lesson is ex5_7_generic.md, or `lesson 5.7`.

use arraycade::ch1::Board;
use arraycade::ch5::{Playable, Take};

/// A move takes one or more sticks from one pile. Whoever takes the last stick
/// wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nim {
    /// How many sticks each pile has left.
    pub piles: Vec<u32>,
}

impl Playable for Nim {
    type Move = Take;

    fn moves(&self) -> Vec<Take> {
        todo!("list the moves of {self:?}")
    }

    fn after(&self, take: Take) -> Nim {
        todo!("play {take:?} in {self:?}")
    }

    fn final_score(&self) -> Option<i32> {
        todo!("is {self:?} over?")
    }
}

/// The score that the side to move ends with when both sides play their best.
pub fn value<G: Playable>(game: &G) -> i32 {
    todo!("what is the best of {} moves worth?", game.moves().len())
}

/// A move that is worth the most, or `None` if the game is over.
pub fn best_move<G: Playable>(game: &G) -> Option<G::Move> {
    todo!("choose one of {} moves", game.moves().len())
}

/// A game of any kind. Its method names no type of move, so `dyn Adviser` is
/// one type.
pub trait Adviser {
    /// A best move as text, and the value of the position. `None` if the game
    /// is over.
    fn advice(&self) -> Option<(String, i32)>;
}

impl<G: Playable> Adviser for G {
    fn advice(&self) -> Option<(String, i32)> {
        Some((best_move(self)?.to_string(), value(self)))
    }
}

/// Nim with these piles, or tic-tac-toe on `board` if the list of piles is
/// empty.
pub fn adviser(board: Board, piles: Vec<u32>) -> Box<dyn Adviser> {
    todo!("put {board:?} or {piles:?} in a box")
}
