//! Whoever chooses the computer's moves: a built-in strategy, someone's code, or another program.

use std::fmt;
use std::sync::Arc;

use super::shape::Shape;
use super::strategy::Strategy;
use crate::course::check::{Param, Part};
use crate::course::judge::{Compiler, Source};
use crate::course::syllabus::{self, STEPS, Step};
use crate::message::sanitize;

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
    /// `Mine` or `File`, once its file has been read.
    Code(Arc<ChooserCode>),
}

/// Someone's answer to a step that chooses moves.
pub struct ChooserCode {
    /// The player that it was loaded for.
    pub name: Player,
    pub step: &'static Step,
    pub source: Source,
    pub compiler: Compiler,
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Player::BuiltIn(strategy) => f.write_str(strategy.name()),
            Player::Mine(None) => f.write_str("mine"),
            Player::Mine(Some(step)) => write!(f, "mine:{}", step.id),
            Player::File(path) => write!(f, "file:{}", sanitize(path, 1)),
            Player::Program(path) => write!(f, "exec:{}", sanitize(path, 1)),
            Player::Code(code) => code.name.fmt(f),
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
        let mut all = Strategy::ALL.map(|(_, strategy)| Player::BuiltIn(strategy)).to_vec();
        all.push(Player::Mine(None));
        all.extend(choosers().map(Some).map(Player::Mine));
        all
    }

    pub fn named(word: &str) -> Option<Player> {
        match word.split_once(':') {
            Some((_, "")) => None,
            Some(("file", path)) => Some(Player::File(path.to_string())),
            Some(("exec", path)) => Some(Player::Program(path.to_string())),
            Some(("mine", step)) => {
                let step = syllabus::find(step)?;
                chooser(step).and(Some(Player::Mine(Some(step))))
            }
            _ => Player::all().into_iter().find(|player| player.to_string() == word),
        }
    }

    /// Whether its moves depend on chance.
    pub fn rolls_dice(&self) -> bool {
        match self {
            Player::Code(code) => {
                chooser(code.step).is_some_and(|(_, part)| part.takes(Param::Seed))
            }
            Player::BuiltIn(Strategy::Random | Strategy::Menace | Strategy::Level(_)) => true,
            _ => false,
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
            Player::File(_) | Player::Code(_) => true,
            // The protocol cannot say how many in a row win.
            Player::Program(_) => shape.has_usual_k(),
        }
    }
}
