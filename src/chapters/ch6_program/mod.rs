//! Chapter 6: a program of your own.
//!
//! A **crate** is what the compiler builds in one go: a library, or a program
//! with a `main`. Steps 6.4 and 6.7 are whole programs, and step 6.1 is nothing
//! but tests.

#[allow(dead_code)] // its `main` runs only when the file is built as a program
pub(crate) mod brain;
#[allow(dead_code)] // the same
pub(crate) mod command;
#[allow(dead_code)] // only its check calls it
pub(crate) mod debug;
mod files;
mod modules;
mod server;
mod tests;
mod threads;

pub use files::save;
pub use modules::Score;
pub use server::{Limits, brain};
pub use threads::run_jobs;
