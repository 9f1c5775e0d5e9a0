//! The ways in which a part can question a learner's file.

use std::ffi::OsString;

use crate::course::rust::Item;
use crate::message::Message;
use crate::probe::{Args, Value};

/// How a case gets its answer. A step is built only once, so it cannot mix two of the first three.
#[derive(Clone, Copy)]
pub enum CheckKind {
    /// The part's probe calls a function.
    Call,
    /// The file is a program. It is run on a script, and `read` keeps what matters of the run.
    Program {
        script: fn(&mut Args) -> Result<ProgramInput, Message>,
        read: fn(&ProgramInput, &Ran) -> Value,
    },
    /// The file's tests are run. The case names a bug of `probe::planted`, or is `none`. The answer
    /// is a record `tested`, with how many `passed`, and the names of those that `failed`.
    Tests,
    /// Nothing runs. The answer is drawn from the items that the file declares.
    Outline(fn(&[Item]) -> Value),
}

/// What a program is given.
pub struct ProgramInput {
    pub args: Vec<OsString>,
    /// Each piece of its input, and whether it must answer that before it gets the next.
    pub input: Vec<(String, bool)>,
    /// Whether a line of its stdout counts as an answer.
    pub is_answer: fn(&str) -> bool,
    /// Whether its input then ends. If not, it must exit by itself.
    pub input_ends: bool,
}

impl ProgramInput {
    /// For a command that has arguments, and no input.
    pub fn command(args: &[&str]) -> ProgramInput {
        let args = args.iter().map(OsString::from).collect();
        ProgramInput { args, input: Vec::new(), is_answer: |_| true, input_ends: true }
    }
}

/// What a program did, if it neither crashed nor hung. Its lines end in `\n` on every system.
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}
