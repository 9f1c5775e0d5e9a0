//! The ways in which a command can stop.

use std::{fmt, io};

use crate::course::judge::JudgeError;
use crate::message::Message;
use crate::play::error::PlayError;
use crate::text::refusal::refusal;

pub type CommandResult<T = ()> = Result<T, CommandError>;

/// Why a command did not succeed.
pub enum CommandError {
    /// It cannot be done. The text says why, and what to type instead.
    Refused(String),
    /// Its arguments are wrong. The command's usage is added to the text.
    Usage(String),
    /// It ran and has shown a failure, which the text sums up for a script.
    Failed(String),
    /// Ctrl-C.
    Interrupted,
    Quit,
    Input(io::Error),
    Output(io::Error),
}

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
        CommandError::Refused(why.to_string())
    }
}

impl From<String> for CommandError {
    fn from(why: String) -> CommandError {
        CommandError::Refused(why)
    }
}

impl From<&str> for CommandError {
    fn from(why: &str) -> CommandError {
        CommandError::Refused(why.to_string())
    }
}

impl From<io::Error> for CommandError {
    fn from(error: io::Error) -> CommandError {
        CommandError::Output(error)
    }
}

impl From<JudgeError> for CommandError {
    fn from(error: JudgeError) -> CommandError {
        match error {
            JudgeError::Cancelled => CommandError::Interrupted,
            _ => CommandError::Refused(error.to_string()),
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
