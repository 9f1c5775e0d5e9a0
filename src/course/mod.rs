//! The course: its steps, their lessons and checks, and the runner that judges a learner's file.
//!
//! All of it uses std alone, because `init` copies it into course folders, where `cargo test` has
//! to work with no registry.

mod answer;
mod arguments;
mod cache;
mod case;
mod check;
mod checks;
mod compile;
mod folder;
pub mod harness;
mod judge;
mod learner;
mod lesson;
mod picture;
mod report;
mod runner;
pub mod sources;
mod steps;

pub use answer::{Answer, Crash};
pub use arguments::Defaults;
pub use check::{Part, chosen_cell};
pub use folder::{Course, back_up, write_whole};
pub use learner::{Event, Learner};
pub use picture::compare;
pub use report::{explain, printed, tame, thousands};
pub use runner::{Error, Runner, Verdict};
pub use steps::{CHAPTERS, STEPS, Step};

/// Asked often during long work. `true` means that the work is no longer wanted.
pub type Cancel<'a> = &'a dyn Fn() -> bool;
