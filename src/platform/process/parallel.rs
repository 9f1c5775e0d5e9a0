//! Using every core.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::ch6::run_jobs;

/// How many threads can run at once.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// The results of `job(0)` to `job(count - 1)`, in that order.
pub fn parallel_map<T: Send>(
    count: usize,
    threads: usize,
    job: &(dyn Fn(usize) -> T + Sync),
) -> Vec<T> {
    let results: Vec<Mutex<Option<T>>> = (0..count).map(|_| Mutex::new(None)).collect();
    for_each(count, threads, &|index| *lock(&results[index]) = Some(job(index)));
    results.iter().filter_map(|result| lock(result).take()).collect()
}

/// `run_jobs` is generic and slow to compile. Behind this function, it is compiled only once.
fn for_each(count: usize, threads: usize, job: &(dyn Fn(usize) + Sync)) {
    run_jobs(count, threads, job);
}

/// Locks `mutex`, even if another thread panicked while it held the lock.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
