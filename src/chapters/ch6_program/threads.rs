//! Step 6.6: numbered jobs, such as the games of a match, on several threads.
//!
//! ```text
//!                      ┌─> thread ─┐
//! Mutex: 0, 1, 2, ... ─┼─> thread ─┼─> channel: (number, result) ─> sorted
//!                      └─> thread ─┘
//! ```

use std::sync::{Mutex, mpsc};
use std::thread;

/// The results of `job(0)` to `job(jobs - 1)`, in that order, worked out on
/// `threads` threads.
///
/// A thread that is free takes the lowest number that is left. If a job depends
/// on nothing but its number, the results are the same on any number of
/// threads. 0 threads count as 1. If a job panics, so does this function, once
/// the other threads have ended.
pub fn run_jobs<T: Send>(
    jobs: usize,
    threads: usize,
    job: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    let waiting = Mutex::new(0..jobs);
    // The lock is released when this closure returns, so it is never held
    // during a job.
    let take = || waiting.lock().expect("no job runs under the lock").next();
    let (sender, receiver) = mpsc::channel();
    thread::scope(|scope| {
        for _ in 0..threads.max(1).min(jobs) {
            scope.spawn(|| {
                while let Some(number) = take() {
                    sender
                        .send((number, job(number)))
                        .expect("the receiver outlives the scope");
                }
            });
        }
    });
    drop(sender); // while a sender lives, the receiver waits for more

    let mut results: Vec<(usize, T)> = receiver.into_iter().collect();
    results.sort_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}
