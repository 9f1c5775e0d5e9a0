//! The ways in which a command can stop.

use std::{fmt, io};

use crate::course::judge;
use crate::play::error::Error;
use crate::text::refusal::refusal;

/// Why a command did not succeed.
pub enum Stop {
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

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Stop::Refused(why) | Stop::Usage(why) | Stop::Failed(why) => f.write_str(why),
            Stop::Interrupted | Stop::Quit => f.write_str("stopped"),
            Stop::Input(error) => write!(
                f,
                "cannot read the input: {error}; give a text file, as in `arraycade < script.txt`"
            ),
            Stop::Output(error) => {
                write!(f, "cannot write the output: {error}; make room, or send it somewhere else")
            }
        }
    }
}

impl From<String> for Stop {
    fn from(why: String) -> Stop {
        Stop::Refused(why)
    }
}

impl From<&str> for Stop {
    fn from(why: &str) -> Stop {
        Stop::Refused(why.to_string())
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Stop {
        Stop::Output(error)
    }
}

impl From<judge::Error> for Stop {
    fn from(error: judge::Error) -> Stop {
        match error {
            judge::Error::Cancelled => Stop::Interrupted,
            _ => Stop::Refused(error.to_string()),
        }
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Stop {
        match error {
            Error::Judge(error) => error.into(),
            _ => Stop::Refused(refusal(error)),
        }
    }
}
