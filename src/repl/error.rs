//! The ways in which a command can stop.

use std::{fmt, io};

use crate::course::judge::JudgeError;
use crate::message::Message;
use crate::play::error::PlayError;
use crate::text::refusal::refusal;

pub type CommandResult<T = ()> = Result<T, CommandError>;

/// Why a command did not succeed.
#[derive(Debug)]
pub enum CommandError {
    /// It cannot be done. The text says why, and what to type instead.
    Refused(Message),
    /// Its arguments are wrong. The command's usage is added to the text.
    Usage(Message),
    /// It ran and has shown a failure, which the text sums up for a script.
    Failed(Message),
    /// Ctrl-C.
    Interrupted,
    Quit,
    Input(io::Error),
    Output(io::Error),
}

/// Refuses the command for this reason, if `condition` holds.
pub fn refuse_if(condition: bool, why: Message) -> CommandResult {
    if condition { Err(why.into()) } else { Ok(()) }
}

impl std::error::Error for CommandError {}

impl fmt::Display for CommandError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(why) | Self::Usage(why) | Self::Failed(why) => why.fmt(f),
            Self::Interrupted | Self::Quit => message!(repl_stopped).fmt(f),
            Self::Input(error) => message!(repl_cannot_read { error }).fmt(f),
            Self::Output(error) => message!(repl_cannot_write { error }).fmt(f),
        }
    }
}

impl From<Message> for CommandError {
    fn from(why: Message) -> CommandError {
        CommandError::Refused(why)
    }
}

impl From<io::Error> for CommandError {
    fn from(error: io::Error) -> CommandError {
        // An error of ours comes back in this form, after it has passed through a chapter's program.
        error.downcast().unwrap_or_else(CommandError::Output)
    }
}

impl From<JudgeError> for CommandError {
    fn from(error: JudgeError) -> CommandError {
        match error {
            JudgeError::Cancelled => CommandError::Interrupted,
            JudgeError::Machine(why) => CommandError::Refused(why),
        }
    }
}

impl From<PlayError> for CommandError {
    fn from(error: PlayError) -> CommandError {
        match error {
            PlayError::Judge(error) => error.into(),
            _ => CommandError::Refused(refusal(error)),
        }
    }
}
