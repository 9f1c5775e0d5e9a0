//! Step 5.7: one minimax for tic-tac-toe and Nim.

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
        let mut moves = Vec::new();
        for (pile, &size) in self.piles.iter().enumerate() {
            for sticks in 1..=size {
                moves.push(Take { pile, sticks });
            }
        }
        moves
    }

    fn after(&self, take: Take) -> Nim {
        let mut next = self.clone();
        next.piles[take.pile] -= take.sticks;
        next
    }

    fn final_score(&self) -> Option<i32> {
        if self.piles.iter().all(|&sticks| sticks == 0) {
            Some(-1)
        } else {
            None
        }
    }
}

/// The score that the side to move ends with when both sides play their best.
pub fn value<G: Playable>(game: &G) -> i32 {
    if let Some(score) = game.final_score() {
        return score;
    }
    let mut best = i32::MIN;
    for choice in game.moves() {
        best = best.max(-value(&game.after(choice)));
    }
    best
}

/// A move that is worth the most, or `None` if the game is over.
pub fn best_move<G: Playable>(game: &G) -> Option<G::Move> {
    if game.final_score().is_some() {
        return None;
    }
    game.moves().into_iter().max_by_key(|&choice| -value(&game.after(choice)))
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
    if piles.is_empty() { Box::new(board) } else { Box::new(Nim { piles }) }
}
