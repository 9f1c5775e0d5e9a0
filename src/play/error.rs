//! Why a player made no move.

use std::sync::Arc;

use super::player::{ChooserCode, Player};
use crate::course::check::Response;
use crate::course::judge::{BuildError, Finding, JudgeError, Source};
use crate::course::syllabus::Step;
use crate::message::Message;

pub enum PlayError {
    Refused(Message),
    /// This player's answer to this step cannot run.
    CannotRun(Player, &'static Step, Source, Box<Finding>),
    NoMove(Box<BadMove>),
    /// What this brain did in place of a move.
    Program(Player, Message),
    Judge(JudgeError),
}

/// A call of a chooser that crashed, or gave no free cell.
pub struct BadMove {
    pub code: Arc<ChooserCode>,
    pub function: &'static str,
    pub args: String,
    pub answer: Response,
}

impl PlayError {
    /// What has come of building `source`, which is the answer of `player` to `step`.
    pub fn of_build(
        player: Player,
        step: &'static Step,
        source: &Source,
        error: BuildError,
    ) -> PlayError {
        match error {
            BuildError::Rejected(why) => PlayError::CannotRun(player, step, source.clone(), why),
            BuildError::Judge(error) => error.into(),
        }
    }
}

impl From<Message> for PlayError {
    fn from(why: Message) -> PlayError {
        PlayError::Refused(why)
    }
}

impl From<JudgeError> for PlayError {
    fn from(error: JudgeError) -> PlayError {
        PlayError::Judge(error)
    }
}
