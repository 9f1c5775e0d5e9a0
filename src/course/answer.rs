//! What comes of one call to a learner's code: a result, or one of the ways of giving none.

use std::time::Duration;

/// Why a call gave no result.
#[derive(Clone, Debug, PartialEq)]
pub enum Crash {
    /// It panicked. `place` is `file:line:column` in the exercise, if that is known.
    Panic {
        /// Where.
        place: String,
        /// What the panic said.
        message: String,
    },
    /// It did not return in time.
    Timeout {
        /// The time allowed.
        limit: Duration,
        /// Whether it had all of that on a processor, so that a busy machine is not the cause.
        was_working: bool,
    },
    /// It printed without end.
    Flood,
    /// A live program wrote on and on, without waiting for an answer.
    Babble,
    /// It recursed without end.
    StackOverflow,
    /// It allocated without end.
    OutOfMemory,
    /// It ended the process, with this status.
    Exit(String),
}

/// What came of one call.
#[derive(Clone)]
pub struct Answer {
    /// The probe's text.
    pub result: Result<String, Crash>,
    /// What the code printed meanwhile.
    pub printed: String,
}

impl Answer {
    /// Whether the child is gone. It survives a panic, and nothing else.
    pub fn is_fatal(&self) -> bool {
        !matches!(self.result, Ok(_) | Err(Crash::Panic { .. }))
    }
}
