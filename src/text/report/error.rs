//! Why there is no verdict, and what to do about it.

use std::fmt;

use super::plain::sanitize;
use crate::course::judge::JudgeError;

impl fmt::Display for JudgeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            JudgeError::Cancelled => "stopped".to_string(),
            JudgeError::NoCompiler(None) => "this needs the Rust compiler, and `rustc` is not on the PATH; \
                 install it from https://rustup.rs and open a new terminal"
                .to_string(),
            JudgeError::NoCompiler(Some(path)) => format!(
                "the variable RUSTC names {path:?}, which cannot be started; correct it, or unset it"
            ),
            JudgeError::BrokenCompiler(said) => format!(
                "`rustc` does not work; repair it with `rustup default stable`. It said: {}",
                sanitize(said.trim(), 12)
            ),
            JudgeError::BuildsNothing(said) => format!(
                "the compiler cannot build anything here, so your file is not the cause; see that \
                 the disk has room and that `cargo build` works. It said:\n{}",
                sanitize(said.trim(), 12)
            ),
            JudgeError::CannotRunFrom(folder) => format!(
                "programs may not run from {folder:?}, nor from the folder for temporary files (they \
                 are mounted `noexec`); move the course, or set TMPDIR to a folder where they may"
            ),
            JudgeError::DoesNotStart => "the compiled exercise does not start; try again".to_string(),
            JudgeError::Io(error) => {
                format!("cannot build the exercise: {error}; see that the disk has room and can be written")
            }
        })
    }
}
