//! The project's quick tests. None reads the learner's files in `exercises/`, or calls `rustc`.

mod chapters;
mod commands;
mod input;
mod lessons;
mod programs;
mod screens;
mod structure;
mod support;
