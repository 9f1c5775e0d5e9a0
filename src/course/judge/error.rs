//! Why there is no verdict, or no program to run.

use std::io;

use super::report::Finding;
use crate::message::Message;

/// Neither of these is the learner's mistake.
#[derive(Debug)]
pub enum JudgeError {
    Cancelled,
    /// A fault of the machine: its compiler, its disk or its memory.
    Machine(Message),
}

#[derive(Debug)]
pub enum BuildError {
    /// What is wrong with the learner's file.
    Rejected(Box<Finding>),
    Judge(JudgeError),
}

impl BuildError {
    pub fn into_finding(self) -> Result<Finding, JudgeError> {
        match self {
            BuildError::Rejected(finding) => Ok(*finding),
            BuildError::Judge(error) => Err(error),
        }
    }
}

impl std::fmt::Display for JudgeError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            JudgeError::Cancelled => message!(judge_cancelled).fmt(f),
            JudgeError::Machine(message) => message.fmt(f),
        }
    }
}

impl From<Message> for JudgeError {
    fn from(message: Message) -> JudgeError {
        JudgeError::Machine(message)
    }
}

impl From<io::Error> for JudgeError {
    fn from(error: io::Error) -> JudgeError {
        message!(judge_io { error }).into()
    }
}

impl From<Finding> for BuildError {
    fn from(finding: Finding) -> BuildError {
        BuildError::Rejected(finding.into())
    }
}

impl<E: Into<JudgeError>> From<E> for BuildError {
    fn from(error: E) -> BuildError {
        BuildError::Judge(error.into())
    }
}
