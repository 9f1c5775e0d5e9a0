//! The project's quick tests. None reads the learner's files in `exercises/`, or calls `rustc`.

mod chapters;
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
mod support;
