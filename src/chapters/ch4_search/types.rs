//! The types that the steps share with the exercises.

use arraycade::ch1::{Board, turn};

/// Larger than any score.
pub const INFINITY: i32 = 100;

/// How many games end in each way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Games that X wins.
    pub x_wins: u64,
    /// Games that O wins.
    pub o_wins: u64,
    /// Games that nobody wins.
    pub draws: u64,
}

/// What a search needs to know of a game.
///
/// A `Board` is a position. The checks and `trace` have their own, which watch
/// the search.
pub trait Position {
    /// The marks.
    fn board(&self) -> Board;

    /// The position after the side to move takes `cell`, which must be one of
    /// `moves`.
    #[must_use]
    fn after(&self, cell: usize) -> Self;

    /// The score for the side to move if the game is over, and `None` while it
    /// goes on.
    fn final_score(&self) -> Option<i32>;

    /// The free cells, from 1 to 9 in order. A game that is won may still have
    /// some.
    fn moves(&self) -> Vec<usize> {
        let board = self.board();
        (1..=9).filter(|cell| board[cell - 1].is_none()).collect()
    }
}

impl Position for Board {
    fn board(&self) -> Board {
        *self
    }

    fn after(&self, cell: usize) -> Board {
        let mut next = *self;
        next[cell - 1] = Some(turn(self));
        next
    }

    fn final_score(&self) -> Option<i32> {
        super::minimax::final_score(self)
    }
}
