//! Checking a learner's work from end to end: once, on every save, and under `cargo test`.

pub mod cargo_test;
mod feedback;
mod language;
mod watcher;

pub use feedback::{Checked, Feedback, check};
pub use language::{choose_language, default_language};
pub use watcher::Watcher;
