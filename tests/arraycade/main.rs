//! The project's quick tests. None reads the learner's files in `exercises/`, or calls `rustc`.

mod chapters;
mod commands;
mod history;
mod input;
mod lessons;
mod programs;
mod saved_games;
mod screens;
mod structure;
mod support;
