//! Learn Rust on tic-tac-toe, number spirals and game search.
//!
//! The public library is the chapters. They are the model answers, the code that the REPL
//! runs, and what the exercises build on.
//!
//! # A map for readers
//!
//! | Folder in `src/` | What is there |
//! |---|---|
//! | `chapters/` | [`ch0`] to [`ch7`]: one short module a step. Start here. |
//! | `message/` | every sentence that the program says, and how one is filled in and translated |
//! | `boards/` | small helpers for boards, and how a position is typed |
//! | `platform/` | all that differs between systems: processes, the sandbox, files, the terminal |
//! | `engine/` | the sequel to chapter 4: an exact solver, and a player for big boards |
//! | `probe/` | what is linked with a learner's file, so that it can be called from outside |
//! | `course/` | the syllabus, the judge, the mentor, and course folders |
//! | `play/` | a game on any board, its players, matches and audits |
//! | `text/` | all that as words and pictures |
//! | `tutor/`, `class/` | checking the work of one learner, and of a class |
//! | `repl/` | the prompt, and one short file for each command or group of commands |
//!
//! # Stability
//!
//! Only the chapters are stable. The modules that these pages hide are public for the sake of
//! the program and its tests, and may change in any release.

#![warn(missing_docs)]

// A chapter module and its exercise start with the same `use arraycade::...` lines.
extern crate self as arraycade;

// `cargo test NAME` builds this file again, as a test program. That one is empty, so that the learner
// does not wait for it. An editor sees the library.
#[cfg(test)]
fn main() {}

#[cfg(any(not(test), rust_analyzer))]
pub use library::*;

#[cfg(any(not(test), rust_analyzer))]
#[path = ""]
mod library {
    #[doc(hidden)]
    #[macro_use]
    pub mod message;

    // `cargo fmt` would not read their own rustfmt.toml. `rustfmt src/chapters/mod.rs` does.
    // The compiler must not see the attribute, or it refuses paths to the macros of step 7.7.
    #[cfg_attr(false, rustfmt::skip)]
    pub(crate) mod chapters;
    pub use chapters::*;

    #[doc(hidden)]
    pub mod boards;
    #[doc(hidden)]
    pub mod class;
    #[doc(hidden)]
    pub mod course;
    #[doc(hidden)]
    pub mod engine;
    #[doc(hidden)]
    pub mod platform;
    #[doc(hidden)]
    pub mod play;
    // Only a check's child process uses some of it, and so this build can leave that out.
    #[allow(dead_code, unused_imports)]
    pub(crate) mod probe;
    #[doc(hidden)]
    pub mod repl;
    #[doc(hidden)]
    pub mod text;
    #[doc(hidden)]
    pub mod tutor;

    #[doc(hidden)]
    pub use probe::{Args, prelude::Counted, saving::saving};

    /// The pieces of some chapter functions, which the REPL calls one by one to explain a result.
    #[doc(hidden)]
    pub mod workings {
        pub use crate::ch1::autosele::{centre, corner_or_edge};
        pub use crate::ch1::win::holds;
        pub use crate::ch2::fill::steer;
        pub use crate::ch3::winner::run;
        pub use crate::ch4::champion::worth;
        pub use crate::ch4::forks::safe_cell;
    }
}
