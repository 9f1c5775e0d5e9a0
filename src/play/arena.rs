//! A match between two players, on the threads of step 6.6.
//!
//! A game follows from the seed and its own number alone, so the number of threads changes nothing.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};
use std::thread;

use super::error::PlayError;
use super::game::Game;
use super::results::{Played, Results};
use super::running::Running;
use super::seat::Seat;
use super::shape::Shape;
use super::table::{Allowance, Table};
use crate::ch1::{Mark, Outcome};
use crate::ch3::Dice;
use crate::ch6::{Score, run_jobs};
use crate::course::judge::Cancel;

pub struct Match {
    pub seats: [Seat; 2],
    pub shape: Shape,
    pub games: usize,
    pub allowance: Allowance,
    pub seed: u64,
}

impl Match {
    /// Plays each opening twice, with the sides swapped. `on_game` is told the score so far.
    pub fn play(
        &self,
        threads: usize,
        on_game: &(dyn Fn(Score) + Sync),
        cancel: &(dyn Fn() -> bool + Sync),
    ) -> Result<Results, PlayError> {
        let so_far = Mutex::new(Score::new());
        // Each thread keeps its own compiled choosers from one game to the next.
        let choosers = Mutex::new(HashMap::new());
        // The games before a failed one go on, so that the error is always that of the earliest.
        let first_failed = AtomicUsize::new(usize::MAX);
        let games = run_jobs(self.games, threads, |number| {
            let is_needless = || first_failed.load(Relaxed) < number;
            if is_needless() {
                return None;
            }
            let thread = thread::current().id();
            let mut running = lock(&choosers).remove(&thread).unwrap_or_default();
            let played = self.game(number, &mut running, &|| is_needless() || cancel());
            lock(&choosers).insert(thread, running);
            match &played {
                Ok(played) => {
                    let mut score = lock(&so_far);
                    score.add(played.outcome, played.mark);
                    on_game(*score);
                }
                Err(_) => _ = first_failed.fetch_min(number, Relaxed),
            }
            Some(played.map_err(Box::new))
        });
        let games = Result::from_iter(games.into_iter().flatten()).map_err(|error| *error)?;
        Ok(Results {
            players: self.seats.each_ref().map(Seat::player),
            shape: self.shape,
            random_moves: random_moves(self.shape),
            games,
        })
    }

    /// Plays the game of this `number`. `running` has the choosers that are compiled and waiting.
    pub fn game(
        &self,
        number: usize,
        running: &mut Vec<Running>,
        cancel: Cancel,
    ) -> Result<Played, PlayError> {
        // Each pair of games has three sets of dice: one for its opening, and one for each game.
        let dice = |set: usize| Dice::new(self.seed.wrapping_add((number / 2 * 3 + set) as u64));
        let (mut game, mut dice) = (opening(self.shape, &mut dice(2)), dice(number % 2));
        let mut table = Table::new(self.allowance, &mut dice, running, cancel);
        let (mark, mut forfeit) = ([Mark::X, Mark::O][number % 2], None);
        while !game.is_over() && forfeit.is_none() {
            match table.choose(&self.seats[usize::from(game.turn() != mark)], &game) {
                Ok(choice) => game.play(choice.cell).expect("a player's move is legal"),
                Err(PlayError::Program(_, fault)) if fault.forfeits() => forfeit = Some(fault),
                Err(error) => return Err(error),
            }
        }
        Ok(Played {
            mark,
            moves: game.record().moves.iter().map(|&(row, col)| (row as u8, col as u8)).collect(),
            outcome: if game.is_over() {
                game.outcome()
            } else {
                Outcome::Won(game.turn().other())
            },
            forfeit,
            // Only the start is ever shown, and there may be a million games.
            printed: table.printed.split_inclusive('\n').take(4).collect(),
        })
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no game is played under a lock")
}

/// Random first moves near the centre, so that two players without luck do not repeat one game.
fn opening(shape: Shape, dice: &mut Dice) -> Game {
    let mut near_centre = |side: usize| side.saturating_sub(5) / 2 + dice.roll(side.min(5));
    let mut game = Game::new(shape);
    let mut left = random_moves(shape);
    while left > 0 {
        left -= usize::from(game.play((near_centre(shape.rows), near_centre(shape.cols))).is_ok());
    }
    game
}

/// A small board gets only one, because there a second could lose by force.
fn random_moves(shape: Shape) -> usize {
    if shape.cells() > 64 { 2 } else { 1 }
}
