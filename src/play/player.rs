//! Whoever chooses the computer's moves: a built-in strategy, someone's code, or another program.

use std::fmt;

use super::shape::Shape;
use super::strategy::Strategy;
use crate::course::check::{Param, Part};
use crate::course::syllabus::{self, STEPS, Step};

/// What stands before the path in the name of a [`Player::File`] and of a [`Player::Program`].
pub const PATH_PREFIXES: [&str; 2] = ["file:", "exec:"];

#[derive(Clone)]
pub enum Player {
    BuiltIn(Strategy),
    /// The learner's chooser from this step, or else from the latest that is started.
    Mine(Option<&'static Step>),
    /// The path of anyone's answer to a step that chooses moves.
    File(String),
    /// The path of a Gomocup brain.
    Program(String),
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = |path: &str| path.replace(char::is_control, "\u{fffd}");
        match self {
            Player::BuiltIn(strategy) => f.write_str(strategy.name()),
            Player::Mine(None) => f.write_str("mine"),
            Player::Mine(Some(step)) => write!(f, "mine:{}", step.id),
            Player::File(path) => write!(f, "file:{}", shown(path)),
            Player::Program(path) => write!(f, "exec:{}", shown(path)),
        }
    }
}

/// The step's function that chooses moves, and its place in the check.
pub fn chooser(step: &Step) -> Option<(usize, Part)> {
    step.parts().into_iter().enumerate().find(|(_, part)| part.chooses)
}

/// The steps that have such a function.
pub fn choosers() -> impl DoubleEndedIterator<Item = &'static Step> {
    STEPS.iter().filter(|step| chooser(step).is_some())
}

impl Player {
    /// All that need no path.
    pub fn all() -> Vec<Player> {
        let mine = std::iter::once(None).chain(choosers().map(Some)).map(Player::Mine);
        Strategy::ALL.map(Player::BuiltIn).into_iter().chain(mine).collect()
    }

    pub fn named(word: &str) -> Option<Player> {
        match word.split_once(':') {
            Some((_, "")) => None,
            Some(("file", path)) => Some(Player::File(path.to_string())),
            Some(("exec", path)) => Some(Player::Program(path.to_string())),
            Some(("mine", step)) => syllabus::find(step)
                .filter(|step| chooser(step).is_some())
                .map(|step| Player::Mine(Some(step))),
            None if word == "mine" => Some(Player::Mine(None)),
            _ => Strategy::ALL
                .into_iter()
                .find(|strategy| strategy.name() == word)
                .map(Player::BuiltIn),
        }
    }

    /// Whether it may play on `shape`, as far as its name tells.
    pub fn plays(&self, shape: Shape) -> bool {
        match self {
            Player::BuiltIn(strategy) => strategy.plays(shape),
            Player::Mine(step) => {
                shape == Shape::CLASSIC
                    || step.and_then(chooser).is_none_or(|(_, part)| part.takes(Param::Grid))
            }
            Player::File(_) => true,
            // The protocol cannot say how many in a row win.
            Player::Program(_) => shape.has_usual_k(),
        }
    }
}
