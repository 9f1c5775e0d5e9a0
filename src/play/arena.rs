//! A match between two players, on the threads of step 6.6.
//!
//! A game follows from the seed and its own number alone, so the number of threads changes nothing.

use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::error::PlayError;
use super::game::Game;
use super::player::Player;
use super::referee::{Allowance, Referee};
use super::results::Played;
use super::shape::Shape;
use crate::ch1::{Mark, Outcome};
use crate::ch3::Dice;
use crate::ch6::Score;
use crate::course::judge::{JudgeError, Subject};
use crate::platform::process::{Cancel, lock, parallel_map};

pub struct Match {
    /// Both have been loaded for `shape`.
    pub players: [Player; 2],
    pub shape: Shape,
    pub games: usize,
    pub allowance: Allowance,
    pub seed: u64,
}

impl Match {
    /// Plays each opening twice, with the sides swapped. `on_game` is told the score so far.
    ///
    /// A brain's fault loses one game. A bad move by someone's code stops the match.
    pub fn play(
        &self,
        threads: usize,
        on_game: &(dyn Fn(Score) + Sync),
        cancel: Cancel,
    ) -> Result<Vec<Played>, PlayError> {
        let so_far = Mutex::new(Score::new());
        // Each thread keeps its own compiled choosers from one game to the next.
        let choosers = Mutex::new(HashMap::new());
        // The games before a failed one go on, so that the error is always that of the earliest.
        let first_failed = AtomicUsize::new(usize::MAX);
        let play = |number| {
            let is_needless = || first_failed.load(Relaxed) < number;
            if is_needless() {
                return Err(Box::new(JudgeError::Cancelled.into()));
            }
            let thread = thread::current().id();
            let mut running = lock(&choosers).remove(&thread).unwrap_or_default();
            let mut played = self.game(number, &mut running, &|| is_needless() || cancel());
            lock(&choosers).insert(thread, running);
            if let Some(error) =
                played.forfeit.take_if(|it| !matches!(**it, PlayError::Program(..)))
            {
                first_failed.fetch_min(number, Relaxed);
                return Err(error);
            }
            let mut score = lock(&so_far);
            score.add(played.outcome, played.mark);
            on_game(*score);
            Ok(played)
        };
        Result::from_iter(parallel_map(self.games, threads, &play)).map_err(|error| *error)
    }

    /// Plays the game of this `number`. `running` has the choosers that are compiled and waiting.
    ///
    /// A player that makes no move, for whatever reason, is the loser in the game's outcome.
    pub fn game(&self, number: usize, running: &mut Vec<Subject>, cancel: Cancel) -> Played {
        // Each pair of games has three sets of dice: one for its opening, and one for each game.
        let dice = |set: usize| Dice::new(self.seed.wrapping_add((number / 2 * 3 + set) as u64));
        let mut game = self.opening(&mut dice(2));
        let mut dice = dice(number % 2);
        let mut referee = Referee::new(self.allowance, &mut dice, running, cancel);
        let mark = [Mark::X, Mark::O][number % 2];
        let mut forfeit = None;
        while !game.is_over() && forfeit.is_none() {
            match referee.choose(&self.players[usize::from(game.turn() != mark)], &game) {
                Ok(choice) => game.history.play(choice.cell),
                Err(error) => forfeit = Some(Box::new(error)),
            }
        }
        Played {
            mark,
            moves: game.record().moves.iter().map(|&(row, col)| (row as u8, col as u8)).collect(),
            outcome: if game.is_over() {
                game.outcome()
            } else {
                Outcome::Won(game.turn().other())
            },
            forfeit,
            // Only the start is ever shown, and there may be a million games.
            printed: referee.printed.split_inclusive('\n').take(4).collect(),
        }
    }

    /// Random first moves near the centre, so that two fixed players do not repeat one game.
    fn opening(&self, dice: &mut Dice) -> Game {
        let mut near_centre = |side: usize| side.saturating_sub(5) / 2 + dice.roll(side.min(5));
        let mut game = Game::new(self.shape);
        while game.record().moves.len() < self.random_moves() {
            let _ = game.play((near_centre(self.shape.rows), near_centre(self.shape.cols)));
        }
        game
    }

    /// A small board gets only one, because there a second could lose by force.
    pub fn random_moves(&self) -> usize {
        if self.shape.cells() > 64 { 2 } else { 1 }
    }

    /// One of its games, with the players' names.
    pub fn replay(&self, played: &Played) -> Game {
        let mut game = Game::new(self.shape);
        for &(row, col) in &played.moves {
            game.history.play((row.into(), col.into()));
        }
        game.players = self.players.each_ref().map(|player| Some(player.to_string()));
        if played.mark == Mark::O {
            game.players.reverse();
        }
        game
    }
}
