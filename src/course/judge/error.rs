//! Why there is no verdict. None of these is the learner's mistake.

use std::io;
use std::path::PathBuf;

/// Asked often during long work. `true` means that the work is no longer wanted.
pub type Cancel<'a> = &'a dyn Fn() -> bool;

#[derive(Debug)]
pub enum JudgeError {
    Cancelled,
    /// The compiler cannot be started. The path is that of the variable `RUSTC`, if it is set.
    NoCompiler(Option<PathBuf>),
    /// The compiler cannot even tell its version, and said this.
    BrokenCompiler(String),
    /// The compiler fails on a model answer too, and said this.
    BuildsNothing(String),
    /// Programs may run neither from this folder nor from the one for temporary files.
    CannotRunFrom(PathBuf),
    /// The compiled exercise ended before it was ready for a call.
    DoesNotStart,
    Io(io::Error),
}

impl From<io::Error> for JudgeError {
    fn from(error: io::Error) -> JudgeError {
        JudgeError::Io(error)
    }
}
