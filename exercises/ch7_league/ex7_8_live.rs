//! Step 7.8: a scoreboard that outlives its caller.
//! The lesson is ex7_8_live.md, or `lesson 7.8`.

#![allow(unused)] // delete this line when you have written the code

use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use arraycade::ch7::GameResult;

/// A game that is ready to be played, once, on any thread.
pub type LiveGame = Box<dyn FnOnce() -> GameResult + Send>;

/// The results of games that may still be going on.
pub struct Scoreboard {
    results: Arc<Mutex<Vec<GameResult>>>,
    threads: Vec<JoinHandle<()>>,
}

/// Starts each game on a thread of its own, and returns at once.
pub fn start(games: Vec<LiveGame>) -> Scoreboard {
    todo!("start {} threads", games.len())
}

impl Scoreboard {
    /// The results of the games that have ended, in the order of their ends.
    pub fn so_far(&self) -> Vec<GameResult> {
        todo!("copy the list")
    }

    /// Waits for every game. Gives the results, and how many games panicked.
    pub fn finish(self) -> (Vec<GameResult>, usize) {
        todo!("join the threads")
    }
}
