//! Step 5.4: the positions of a game.
//! The lesson is ex5_4_replay.md, or `lesson 5.4`.

#![allow(unused_imports)] // some are unused until you write the code

use arraycade::ch3::{Grid, winner};
use arraycade::ch5::{GameRecord, mover};

/// An iterator over the positions of a game. It works out each one when it is
/// asked.
pub struct Replay<'a> {
    game: &'a GameRecord,
    // more fields go here
}

/// The start of `game`, and then the position after each of its moves.
pub fn replay(game: &GameRecord) -> Replay<'_> {
    todo!("get ready to replay {game:?}")
}

impl Iterator for Replay<'_> {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        todo!("give the next position of {:?}", self.game)
    }
}

/// How many moves had been played when someone first had `k` in a row, if
/// anyone ever had.
pub fn first_win(game: &GameRecord, k: usize) -> Option<usize> {
    todo!("look for {k} in a row in {game:?}")
}
