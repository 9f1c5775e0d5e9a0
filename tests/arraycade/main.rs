//! The project's own tests. None reads the learner's files in `exercises/`.
//!
//! Those that call `rustc` or `cargo` are ignored, so that a learner's `cargo test` stays quick.
//! `cargo test -- --ignored` runs them.

mod answers;
mod chapters;
mod classroom;
mod commands;
mod faults;
mod input;
mod learner_code;
mod lessons;
mod screens;
mod support;
#[cfg(unix)]
mod terminal;
