//! Why a player made no move.

use super::brain::Fault;
use super::player::Player;
use crate::course::check::Answer;
use crate::course::judge::{self, Finding, Source, Why};
use crate::course::syllabus::Step;

pub enum Error {
    WrongBoard(Player),
    NoCourse,
    /// No chooser for this board is started. This is the first.
    NoChooser(Option<&'static Step>),
    /// The file at this path cannot be read.
    Unreadable(String, Why),
    /// This file has none of the functions that choose moves.
    NotAChooser(Player),
    /// This player's answer to this step cannot run.
    CannotRun(Player, &'static Step, Source, Box<Finding>),
    NoMove(Box<BadMove>),
    Program(Player, Fault),
    /// A manager asked for this rule of the Gomocup.
    OtherRule(u64),
    GameOver,
    Judge(judge::Error),
}

/// A call of a chooser that crashed, or gave no free cell.
pub struct BadMove {
    pub player: Player,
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
