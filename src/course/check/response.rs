//! What comes of one call to a learner's code: a result, or one of the ways of giving none.

use std::time::Duration;

use crate::probe::{Record, Value};

/// A spot in one of the learner's files. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Location {
    /// The path from the top of the course folder, with `/`.
    pub file: String,
    pub line: usize,
    pub column: usize,
}

impl Location {
    /// The place in a record's fields of the same names.
    pub fn of(record: &Record) -> Option<Location> {
        let number = |field| Some(record.get(field)?.number()? as usize);
        let file = record.get("file")?.text().to_string();
        Some(Location { file, line: number("line")?, column: number("column")? })
    }
}

/// Why a call gave no result.
#[derive(Clone, Debug, PartialEq)]
pub enum Crash {
    Panic {
        message: String,
        place: Option<Location>,
        /// The learner's calls that led there, latest first. Only a traced build knows them.
        callers: Vec<Location>,
    },
    Timeout {
        limit: Duration,
        /// Whether it had all of that on a processor, so that a busy machine is not the cause.
        was_working: bool,
    },
    /// It printed without end.
    TooMuchOutput,
    /// A live program wrote on and on, without waiting for an answer.
    NeverWaits,
    StackOverflow,
    OutOfMemory,
    /// It filled its working folder.
    TooMuchDisk,
    /// It ended the process, with this status.
    Exit(String),
}

impl Crash {
    /// Whether the code has only not been written yet.
    pub fn is_todo(&self) -> bool {
        matches!(self, Crash::Panic { message, .. } if message.starts_with("not yet implemented"))
    }
}

/// What came of one call.
#[derive(Clone, Debug)]
pub struct Response {
    pub result: Result<Value, Crash>,
    /// What the code printed meanwhile.
    pub printed: String,
    /// What the probe noticed on the way.
    pub notes: Vec<Record>,
}

impl Response {
    /// An answer that came with no printing and no notes.
    pub fn bare(result: Result<Value, Crash>) -> Response {
        Response { result, printed: String::new(), notes: Vec::new() }
    }

    /// Whether the child is gone. It survives a panic, and nothing else.
    pub fn is_fatal(&self) -> bool {
        !matches!(self.result, Ok(_) | Err(Crash::Panic { .. }))
    }
}
