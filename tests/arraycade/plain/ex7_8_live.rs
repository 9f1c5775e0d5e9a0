use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};

use arraycade::ch7::GameResult;

pub type LiveGame = Box<dyn FnOnce() -> GameResult + Send>;

pub struct Scoreboard {
    seen: Mutex<Vec<GameResult>>,
    news: Receiver<GameResult>,
    threads: Vec<JoinHandle<()>>,
}

pub fn start(games: Vec<LiveGame>) -> Scoreboard {
    let (sender, news) = mpsc::channel();
    let spawn = |game: LiveGame| {
        let sender = sender.clone();
        thread::spawn(move || drop(sender.send(game())))
    };
    Scoreboard { seen: Mutex::default(), news, threads: games.into_iter().map(spawn).collect() }
}

impl Scoreboard {
    pub fn so_far(&self) -> Vec<GameResult> {
        let mut seen = self.seen.lock().unwrap();
        seen.extend(self.news.try_iter());
        seen.to_vec()
    }

    pub fn finish(mut self) -> (Vec<GameResult>, usize) {
        let failed = self.threads.drain(..).filter_map(|thread| thread.join().err()).count();
        (self.so_far(), failed)
    }
}
