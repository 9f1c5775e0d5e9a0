//! Step 6.6: a match on every core.
//! The lesson is ex6_6_threads.md, or `lesson 6.6`.

#![allow(unused_imports)] // some are unused until you write the code

use std::sync::{Mutex, mpsc};
use std::thread;

/// The results of `job(0)` to `job(jobs - 1)`, in that order, worked out on
/// `threads` threads.
pub fn run_jobs<T: Send>(
    jobs: usize,
    threads: usize,
    job: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    let _ = job; // delete this line
    todo!("share {jobs} jobs among {threads} threads")
}
