//! The tests that call `rustc` or `cargo`, or need a terminal: `cargo test --test slow`.

mod answers;
mod attempts;
mod cargo;
mod chinese;
mod classroom;
#[cfg(target_os = "linux")]
mod confinement;
mod course;
mod edits;
mod export;
mod false_passes;
mod faults;
mod first_steps;
mod grading;
mod learner_code;
mod lessons;
mod observations;
#[cfg(unix)]
mod opponents;
mod programs;
#[allow(dead_code, reason = "the quick tests use the rest")]
#[path = "../arraycade/support.rs"]
mod support;
#[cfg(unix)]
mod terminal;
mod traces;
mod verdicts;
