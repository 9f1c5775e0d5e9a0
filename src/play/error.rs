//! Why a player made no move.

use super::brain::Fault;
use super::player::Player;
use crate::course::check::Response;
use crate::course::judge::{Finding, JudgeError, ReadError, Source};
use crate::course::syllabus::Step;

pub enum PlayError {
    WrongBoard(Player),
    NoCourse,
    /// No chooser for this board is started. This is the first.
    NoChooser(Option<&'static Step>),
    /// The file at this path cannot be read.
    Unreadable(String, ReadError),
    /// This file has none of the functions that choose moves.
    NotAChooser(Player),
    /// This player's answer to this step cannot run.
    CannotRun(Player, &'static Step, Source, Box<Finding>),
    NoMove(Box<BadMove>),
    Program(Player, Fault),
    /// A manager asked for this rule of the Gomocup.
    OtherRule(u64),
    GameOver,
    Judge(JudgeError),
}

/// A call of a chooser that crashed, or gave no free cell.
pub struct BadMove {
    pub player: Player,
    pub step: &'static Step,
    pub function: &'static str,
    pub source: Source,
    pub args: String,
    pub answer: Response,
}

impl From<JudgeError> for PlayError {
    fn from(error: JudgeError) -> PlayError {
        PlayError::Judge(error)
    }
}
