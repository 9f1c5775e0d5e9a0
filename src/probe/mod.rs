//! What is linked with a learner's file, so that its functions can be called from outside.
//!
//! A **probe** is a few lines that read arguments from text, call one of the exercise's functions,
//! and return the result as a [`Value`]. The same probe runs twice: on the model answer inside this
//! program, and on the learner's file in a child process. The arguments are the ones that `try`
//! takes, so every case of a check can be replayed by hand.

mod abridged;
mod args;
mod counted;
mod dialogue;
mod disk;
mod jobs;
mod memory;
pub mod own_model;
mod ownership;
mod panics;
pub mod planted;
pub mod saving;
mod script;
mod serve;
mod sorting;
pub mod trace;
mod value;
pub mod wire;

pub use args::Args;
pub use dialogue::{LIVE, script_lines};
pub use memory::{Capped, MEMORY_LIMIT};
pub use serve::{BACKTRACE, Probe, serve};
pub use sorting::{sorted, sorted_by};
pub use value::{Event, Record, Value};

/// The names that a probe may use, beside `exercise`.
pub mod prelude {
    pub use std::cell::RefCell;
    pub use std::collections::HashMap;
    pub use std::rc::Rc;

    pub use super::abridged::abridged;
    pub use super::args::Args;
    pub use super::counted::{Counted, images};
    pub use super::dialogue::{Computer, converse};
    pub use super::jobs::{Job, Jobs, loses_jobs, numbered_game};
    pub use super::memory::{allocations, leaks};
    pub use super::ownership::{
        boxes_after, contents, large_tree, left_by, lettered, replays_from_start, slice_of,
    };
    pub use super::panics::panics;
    pub use super::serve::{note, note_error};
    pub use super::sorting::{sorted, sorted_by};
    pub use super::value::{Event, Record, Value};
    pub use crate::boards::{board_text, cells, grid_of, grid_text};
    pub use crate::ch1::{Board, Mark, Outcome, PlaceError};
    pub use crate::ch2::{Matrix, Spiral};
    pub use crate::ch3::{Choice, Dice, Grid, MoveError, Opponent};
    pub use crate::ch4::{Position, Tally};
    pub use crate::message::Message;
    pub use crate::{ch0, ch1, ch2, ch3, ch4, ch5, ch6, ch7, message, record};
}
