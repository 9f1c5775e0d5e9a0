//! Step 7.8: a scoreboard that outlives its caller.
//!
//! ```text
//! thread ─────┐
//! thread ─────┼─> Arc ─> Mutex ─> the results so far
//! Scoreboard ─┘
//! ```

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
    let results = Arc::new(Mutex::new(Vec::new()));
    let mut threads = Vec::new();
    for game in games {
        let results = Arc::clone(&results);
        threads.push(thread::spawn(move || {
            let result = game();
            results.lock().expect("no game runs under the lock").push(result);
        }));
    }
    Scoreboard { results, threads }
}

impl Scoreboard {
    /// The results of the games that have ended, in the order of their ends.
    pub fn so_far(&self) -> Vec<GameResult> {
        self.results.lock().expect("no game runs under the lock").clone()
    }

    /// Waits for every game. Gives the results, and how many games panicked.
    pub fn finish(self) -> (Vec<GameResult>, usize) {
        let mut crashes = 0;
        for thread in self.threads {
            if thread.join().is_err() {
                crashes += 1;
            }
        }
        let results = self.results.lock().expect("no game runs under the lock");
        (results.clone(), crashes)
    }
}
