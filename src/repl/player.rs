//! Whoever chooses the computer's moves: a built-in strategy, or the learner's own code.

use std::fmt;

use crate::ch3::Dice;
use crate::course::{Cancel, STEPS, Step};
use crate::engine::{Effort, Limit};

use super::progress::carry_on;
use super::running::{Running, chooser};
use super::session::{Stop, course};
use super::words::Words;
use crate::play::strategy::{Move, Strategy};
use crate::play::{Game, Shape};

#[derive(Clone, Copy)]
pub enum Player {
    BuiltIn(Strategy),
    /// The learner's chooser from this step, or else from the latest that is started.
    Mine(Option<&'static Step>),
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

fn choosers() -> impl DoubleEndedIterator<Item = &'static Step> {
    STEPS.iter().filter(|step| chooser(step).is_some())
}

impl Player {
    pub fn names() -> Vec<String> {
        let built_in = Strategy::ALL.map(Player::BuiltIn).into_iter();
        let mine = std::iter::once(None).chain(choosers().map(Some)).map(Player::Mine);
        built_in.chain(mine).map(|player| player.to_string()).collect()
    }

    /// Takes a strategy from `words`.
    pub fn parse(words: &mut Words) -> Result<Player, Stop> {
        let player = words.next_as(|word| match word.strip_prefix("mine:") {
            Some(step) => Step::find(step)
                .filter(|step| chooser(step).is_some())
                .map(|step| Player::Mine(Some(step))),
            None if word == "mine" => Some(Player::Mine(None)),
            None => Strategy::ALL
                .into_iter()
                .find(|strategy| strategy.name() == word)
                .map(Player::BuiltIn),
        });
        player.ok_or_else(|| {
            Stop::Refused(format!(
                "{}\nThe strategies: {}",
                words.missing("a strategy"),
                Player::names().join(", ")
            ))
        })
    }

    pub fn plays(self, shape: Shape) -> bool {
        match self {
            Player::BuiltIn(strategy) => strategy.plays(shape),
            Player::Mine(step) => {
                shape == Shape::CLASSIC
                    || step.and_then(chooser).is_none_or(|(_, part)| part.usage.contains("GRID"))
            }
        }
    }

    /// Gets ready to play on `shape`. The learner's file is read now, so an edit takes effect.
    pub fn seat(
        self,
        shape: Shape,
        running: &mut Vec<Running>,
        cancel: Cancel,
    ) -> Result<Seat, Stop> {
        if !self.plays(shape) {
            return Err(format!(
                "`{self}` plays only on 3x3; here, use `engine`, `champion` or `random`"
            )
            .into());
        }
        let step = match self {
            Player::BuiltIn(strategy) => return Ok(Seat::BuiltIn(strategy)),
            Player::Mine(step) => step,
        };
        let course = course()?;
        let fits = |step: &&'static Step| Player::Mine(Some(*step)).plays(shape);
        let Some(step) =
            step.or_else(|| choosers().rev().filter(fits).find(|step| course.has_started(step)))
        else {
            let first = choosers().find(fits).map_or("", |step| step.id);
            return Err(format!(
                "you have not started a move chooser for this board yet; `lesson {first}` \
                 is the first"
            )
            .into());
        };
        if !course.has_started(step) {
            return Err(
                format!("you have not started {step} yet; read `lesson {}`", step.id).into()
            );
        }
        let source = course.read(step)?;
        running.retain(|code| code.step.id != step.id || code.source == source);
        if !running.iter().any(|code| code.step.id == step.id) {
            running.push(Running::start(&course, step, source, cancel)?);
        }
        Ok(Seat::Mine(step))
    }
}

/// A player that is ready.
#[derive(Clone, Copy)]
pub enum Seat {
    BuiltIn(Strategy),
    Mine(&'static Step),
}

/// What a player needs in order to choose, and what the learner's code printed meanwhile.
pub struct Table<'a> {
    pub dice: &'a mut Dice,
    pub running: &'a mut Vec<Running>,
    pub effort: Effort,
    pub cancel: Cancel<'a>,
    pub printed: String,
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
            Seat::BuiltIn(strategy) => strategy == Strategy::Random,
            Seat::Mine(step) => chooser(step).is_some_and(|(_, part)| part.usage.contains("SEED")),
        }
    }

    /// A legal move in `game`, which must not be over.
    pub fn choose(self, game: &Game, table: &mut Table) -> Result<Move, Stop> {
        match self {
            Seat::BuiltIn(strategy) => {
                let limit = Limit { effort: table.effort, keep_going: &|_| !(table.cancel)() };
                let choice = strategy.choose(game, table.dice, &limit);
                carry_on()?;
                choice.ok_or_else(|| "there is no move to make; type `new`".into())
            }
            Seat::Mine(step) => {
                let index = table.running.iter().position(|code| code.step.id == step.id);
                // The child is put back only after a good move, so the next one starts afresh.
                let mut code =
                    table.running.swap_remove(index.expect("a seated player is running"));
                let choice = code.choose(game, table)?;
                table.running.push(code);
                Ok(choice)
            }
        }
    }
}
