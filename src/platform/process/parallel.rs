//! Using every core.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use crate::ch6::run_jobs;

/// How many threads can run at once.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// The results of `job(0)` to `job(count - 1)`, in that order.
pub fn parallel_map<T: Send>(
    count: usize,
    threads: usize,
    job: &(dyn Fn(usize) -> T + Sync),
) -> Vec<T> {
    let mut slots = Vec::new();
    slots.resize_with(count, || Mutex::new(None));
    // `run_jobs` is slow to compile. With a `dyn` job and no result, it is compiled only once.
    let keep: &(dyn Fn(usize) + Sync) = &|index| *lock(&slots[index]) = Some(job(index));
    run_jobs(count, threads, keep);
    let mut results = Vec::new();
    for slot in &slots {
        results.push(lock(slot).take().expect("every job has run"));
    }
    results
}

/// Starts `work` on a new thread. With a box, `spawn` is compiled only once.
pub fn in_thread(work: impl FnOnce() + Send + 'static) -> JoinHandle<()> {
    thread::spawn(Box::new(work) as Box<dyn FnOnce() + Send>)
}

/// Locks `mutex`, even if another thread panicked while it held the lock.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
