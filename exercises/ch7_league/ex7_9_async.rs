//! Step 7.9: many slow games on one thread.
//! The lesson is ex7_9_async.md, or `lesson 7.9`.

#![allow(unused)] // delete this line when you have written the code

use arraycade::ch1::Mark;
use arraycade::ch3::{initi_board, winner};
use arraycade::ch7::{GameResult, Remote, join_all};

/// Plays one game of three in a row, on a grid of 3 by 3. X starts.
pub async fn slow_game(x: &Remote, o: &Remote) -> GameResult {
    todo!("ask {} and {} in turn", x.name, o.name)
}

/// Plays all the games at the same time. The results are in their order.
pub async fn play_round(round: &[(Remote, Remote)]) -> Vec<GameResult> {
    todo!("play {} games together", round.len())
}

/// Plays the rounds one after another, and gives all their results in order.
pub async fn play_season(rounds: &[Vec<(Remote, Remote)>]) -> Vec<GameResult> {
    todo!("play {} rounds", rounds.len())
}
