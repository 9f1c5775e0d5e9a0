//! Child processes. [`Process`] is the one way to start, limit and end one.

mod child;
mod deadline;
#[cfg_attr(windows, path = "windows.rs")]
mod group;
mod parallel;

pub use child::{Cancel, MAX_DISK, MAX_OUTPUT, Process, Stderr, Stopped};
pub use deadline::Deadline;
pub use group::{kill_all, was_killed};
pub use parallel::{cores, in_thread, lock, parallel_map};
