//! Checking a learner's work from end to end: once, on every save, and under `cargo test`.

pub mod cargo_test;
mod feedback;
mod watcher;

pub use feedback::{Checked, Feedback, check, check_source};
pub use watcher::Watcher;
