//! Learn Rust on tic-tac-toe, number spirals and game search.
//!
//! The public library is the six chapters. They are the model answers, the code that the REPL
//! runs, and what the exercises build on.
//!
//! # A map for readers
//!
//! | Folder in `src/` | What is there |
//! |---|---|
//! | `chapters/` | [`ch1`] to [`ch6`]: one short module a step. Start here. |
//! | `engine/` | the sequel to chapter 4: an exact solver, and a player for big boards |
//! | `probe/` | what is linked with a learner's file, so that it can be called from outside |
//! | `course/` | the syllabus, the judge, the mentor, and course folders |
//! | `play/` | a game on any board, its players, matches and audits |
//! | `text/` | all that as words and pictures |
//! | `tutor.rs`, `watcher.rs`, `class/`, `harness.rs` | checking a step for a learner, a teacher and `cargo test` |
//! | `repl/` | the prompt, and one short file for each command or group of commands |
//! | `platform/` | all that differs between Linux, macOS and Windows |
//!
//! # Stability
//!
//! Only the chapters are stable. The modules that these pages hide are public for the sake of
//! the program and its tests, and may change in any release.

#![warn(missing_docs)]

// A chapter module and its exercise start with the same `use arraycade::...` lines.
extern crate self as arraycade;

#[doc(hidden)]
#[macro_use]
pub mod message;

#[doc(hidden)]
pub mod boards;
mod chapters;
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
#[doc(hidden)]
pub mod probe;
#[doc(hidden)]
pub mod repl;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod tutor;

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

pub use chapters::*;
