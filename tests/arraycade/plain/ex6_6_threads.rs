use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};

pub fn run_jobs<T, F>(jobs: usize, threads: usize, job: F) -> Vec<T>
where
    T: Send,
    F: Fn(usize) -> T + Sync,
{
    let next = AtomicUsize::new(0);
    let work = || {
        let mut done = BTreeMap::new();
        loop {
            let number = next.fetch_add(1, Ordering::SeqCst);
            if number >= jobs {
                return done;
            }
            done.insert(number, job(number));
        }
    };
    std::thread::scope(|scope| {
        // The calling thread is one of the workers.
        let others: Vec<_> = (1..threads).map(|_| scope.spawn(work)).collect();
        let mut all = work();
        for other in others {
            all.extend(other.join().unwrap());
        }
        all.into_values().collect()
    })
}
