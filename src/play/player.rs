//! Whoever chooses the computer's moves: a built-in strategy, or the learner's own code.

use std::fmt;

use super::game::Game;
use super::running::{Running, defaults};
use super::shape::Shape;
use super::strategy::{Move, Reason, Strategy};
use crate::ch3::Dice;
use crate::course::check::{Answer, Param, Part, complete};
use crate::course::judge::{self, Cancel, Course, Finding, Source};
use crate::course::syllabus::{self, STEPS, Step};
use crate::engine::{Effort, Limit};

#[derive(Clone, Copy)]
pub enum Player {
    BuiltIn(Strategy),
    /// The learner's chooser from this step, or else from the latest that is started.
    Mine(Option<&'static Step>),
}

/// Why a player made no move.
pub enum Error {
    OnlyClassic(Player),
    NoCourse,
    /// No chooser for this board is started. This is the first.
    NoChooser(Option<&'static Step>),
    CannotRun(&'static Step, Source, Box<Finding>),
    NoMove(Box<BadMove>),
    GameOver,
    Judge(judge::Error),
}

/// A call of the learner's chooser that crashed, or gave no free cell.
pub struct BadMove {
    pub step: &'static Step,
    pub function: &'static str,
    pub source: Source,
    pub args: String,
    pub answer: Answer,
}

impl From<judge::Error> for Error {
    fn from(error: judge::Error) -> Error {
        Error::Judge(error)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Player::BuiltIn(strategy) => f.write_str(strategy.name()),
            Player::Mine(None) => f.write_str("mine"),
            Player::Mine(Some(step)) => write!(f, "mine:{}", step.id),
        }
    }
}

/// The step's function that chooses moves, and its place in the check.
fn chooser(step: &Step) -> Option<(usize, Part)> {
    step.parts().into_iter().enumerate().find(|(_, part)| part.chooses)
}

fn choosers() -> impl DoubleEndedIterator<Item = &'static Step> {
    STEPS.iter().filter(|step| chooser(step).is_some())
}

impl Player {
    pub fn all() -> Vec<Player> {
        let mine = std::iter::once(None).chain(choosers().map(Some)).map(Player::Mine);
        Strategy::ALL.map(Player::BuiltIn).into_iter().chain(mine).collect()
    }

    pub fn named(word: &str) -> Option<Player> {
        match word.strip_prefix("mine:") {
            Some(step) => syllabus::find(step)
                .filter(|step| chooser(step).is_some())
                .map(|step| Player::Mine(Some(step))),
            None if word == "mine" => Some(Player::Mine(None)),
            None => Strategy::ALL
                .into_iter()
                .find(|strategy| strategy.name() == word)
                .map(Player::BuiltIn),
        }
    }

    pub fn plays(self, shape: Shape) -> bool {
        match self {
            Player::BuiltIn(strategy) => strategy.plays(shape),
            Player::Mine(step) => {
                shape == Shape::CLASSIC
                    || step.and_then(chooser).is_none_or(|(_, part)| part.takes(Param::Grid))
            }
        }
    }
}

/// A player that is ready.
#[derive(Clone, Copy)]
pub enum Seat {
    BuiltIn(Strategy),
    Mine(&'static Step),
}

/// What players need in order to choose, and what the learner's code prints meanwhile.
pub struct Table<'a> {
    pub dice: &'a mut Dice,
    /// The learner's choosers that are compiled and waiting.
    pub running: &'a mut Vec<Running>,
    pub effort: Effort,
    pub cancel: Cancel<'a>,
    pub printed: String,
}

impl Table<'_> {
    /// Gets `player` ready for `shape`. The learner's file is read now, so an edit takes effect.
    pub fn seat(&mut self, player: Player, shape: Shape) -> Result<Seat, Error> {
        let step = match player {
            _ if !player.plays(shape) => return Err(Error::OnlyClassic(player)),
            Player::BuiltIn(strategy) => return Ok(Seat::BuiltIn(strategy)),
            Player::Mine(step) => step,
        };
        let course = Course::here().ok_or(Error::NoCourse)?;
        let fits = |step: &&'static Step| Player::Mine(Some(*step)).plays(shape);
        let step =
            step.or_else(|| choosers().rev().filter(fits).find(|step| course.has_started(step)));
        let step = step.ok_or_else(|| Error::NoChooser(choosers().find(fits)))?;
        let source = course
            .answer(step)
            .map_err(|why| Error::CannotRun(step, Source::new(step, ""), why.into()))?;
        self.running.retain(|code| code.step.id != step.id || code.source == source);
        if !self.running.iter().any(|code| code.step.id == step.id) {
            let started = Running::start(&course, step, &source, self.cancel)?;
            let refused = |log| Error::CannotRun(step, source, Finding::DoesNotCompile(log).into());
            self.running.push(started.map_err(refused)?);
        }
        Ok(Seat::Mine(step))
    }

    /// The legal move that `seat` chooses in `game`.
    pub fn choose(&mut self, seat: Seat, game: &Game) -> Result<Move, Error> {
        let step = match seat {
            Seat::Mine(step) => step,
            Seat::BuiltIn(strategy) => {
                let limit = Limit { effort: self.effort, keep_going: &|_| !(self.cancel)() };
                let choice = strategy.choose(game, self.dice, &limit).ok_or(Error::GameOver);
                return if (self.cancel)() { Err(judge::Error::Cancelled.into()) } else { choice };
            }
        };
        // The child is put back only after a good move, so the next one starts afresh.
        let index = self.running.iter().position(|code| code.step.id == step.id);
        let mut code = self.running.swap_remove(index.expect("a seated player is running"));
        let (index, part) = chooser(step).expect("only a chooser is seated");
        let args = complete(part.params, &[], &defaults(game, self.dice)).unwrap_or_default();
        let answer = code.call(index, &args, self.cancel)?;
        if self.printed.len() < 4096 {
            self.printed += &answer.printed;
        }
        let cell = match answer.result.as_ref().map(|value| value.chosen_cell()).as_deref() {
            Ok(&[number]) => game.shape().cell(number),
            Ok(&[row, col]) => Some((row, col)),
            _ => None,
        };
        let Some(cell) = cell.filter(|&cell| game.clone().play(cell).is_ok()) else {
            return Err(Error::NoMove(
                BadMove { step, function: part.name, source: code.source, args, answer }.into(),
            ));
        };
        self.running.push(code);
        Ok(Move { cell, reason: Reason::Learner(part.name) })
    }
}

impl Seat {
    pub fn player(self) -> Player {
        match self {
            Seat::BuiltIn(strategy) => Player::BuiltIn(strategy),
            Seat::Mine(step) => Player::Mine(Some(step)),
        }
    }

    pub fn rolls_dice(self) -> bool {
        match self {
            Seat::BuiltIn(strategy) => matches!(strategy, Strategy::Random | Strategy::Menace),
            Seat::Mine(step) => chooser(step).is_some_and(|(_, part)| part.takes(Param::Seed)),
        }
    }
}
