//! The quick tests of the program: `cargo test --test arraycade`. None reads the learner's files in `exercises/`, or calls `rustc`.

mod commands;
mod gomocup;
mod history;
mod input;
mod lessons;
mod matches;
mod programs;
mod reviews;
mod saved_games;
mod screens;
mod structure;
#[allow(dead_code, reason = "the other test programs use the rest")]
mod support;
mod terms;
mod translations;
mod wrapping;
