//! Jobs that wait for each other, and so show which of them run at once without timing any.

use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use crate::ch1::{Mark, Outcome};
use crate::ch3::{Dice, computermove, initi_board, winner};
use crate::ch4::champion;

/// A wait that lasts this long is a hang. Right code never gets near it: it only has to start a thread.
const PATIENCE: Duration = Duration::from_secs(4);
/// How long a thread too many is given to show itself.
const LINGER: Duration = Duration::from_millis(25);

/// A race is looked for in this many runs, or for this long if the runs are slow.
const RACE_RUNS: usize = 30;
const RACE_TIME: Duration = Duration::from_secs(2);

/// After one hang the verdict is settled, and later waits can be short.
static HAS_HUNG: AtomicBool = AtomicBool::new(false);

/// A job's result. It can be sent to another thread, but not cloned, sorted or made from nothing.
pub struct Done(pub usize);

/// Jobs of one type, so that the learner's generic function is compiled once for all the probes.
pub type Job<'a> = &'a (dyn Fn(usize) -> Done + Sync);

/// What the jobs have done so far.
#[derive(Default)]
pub struct Log {
    /// The numbers of the jobs that have started.
    pub started: Vec<usize>,
    pub ended: usize,
    pub most_at_once: usize,
    pub threads: Vec<ThreadId>,
    /// Whether a job has waited in vain. Then no other waits.
    pub gave_up: bool,
}

#[derive(Default)]
pub struct Jobs {
    log: Mutex<Log>,
    changed: Condvar,
}

impl Jobs {
    pub fn log(&self) -> MutexGuard<'_, Log> {
        self.log.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A job that ends once the log is `ready`.
    pub fn run(&self, number: usize, ready: impl Fn(&Log) -> bool) -> Done {
        self.start(number, ready);
        self.end(number)
    }

    /// A job that ends a moment after `crowd` jobs have been running at once.
    pub fn meet(&self, number: usize, crowd: usize) -> Done {
        self.start(number, |log| log.most_at_once >= crowd);
        if number < crowd {
            thread::sleep(LINGER);
        }
        self.end(number)
    }

    fn start(&self, number: usize, ready: impl Fn(&Log) -> bool) {
        let mut log = self.log();
        log.started.push(number);
        let thread = thread::current().id();
        if !log.threads.contains(&thread) {
            log.threads.push(thread);
        }
        log.most_at_once = log.most_at_once.max(log.started.len() - log.ended);
        self.changed.notify_all();
        // Short waits are counted, so that time spent suspended is not held against the code.
        let ticks = if HAS_HUNG.load(Relaxed) { 4 } else { 80 };
        for _ in 0..ticks {
            let waits = |log: &mut Log| !log.gave_up && !ready(log);
            let waited = self.changed.wait_timeout_while(log, PATIENCE / 80, waits);
            log = waited.unwrap_or_else(PoisonError::into_inner).0;
        }
        if !ready(&log) {
            log.gave_up = true;
            HAS_HUNG.store(true, Relaxed);
        }
    }

    fn end(&self, number: usize) -> Done {
        self.log().ended += 1;
        self.changed.notify_all();
        Done(number)
    }
}

/// Whether `run` ever skips a job, repeats one or mixes up their results. These jobs are tiny and
/// take no lock, so the threads spend most of their time competing for the next number.
pub fn loses_jobs(jobs: usize, run: impl Fn(Job) -> Vec<Done>) -> bool {
    let start = Instant::now();
    (0..RACE_RUNS).take_while(|_| start.elapsed() < RACE_TIME).any(|_| {
        // The last counter is for numbers that are too large.
        let calls: Vec<AtomicU8> = (0..=jobs).map(|_| AtomicU8::new(0)).collect();
        let done = run(&|number| {
            calls[number.min(jobs)].fetch_add(1, Relaxed);
            // A thread that wakes up interrupts another, so a race shows even on one core.
            if number % 100 == 0 {
                thread::sleep(Duration::from_micros(1));
            }
            Done(number)
        });
        !done.iter().map(|done| done.0).eq(0..jobs)
            || (0..=jobs).any(|number| calls[number].load(Relaxed) != u8::from(number < jobs))
    })
}

/// Game `number` of a match: the champion plays itself, four in a row, after four random moves.
pub fn numbered_game(number: usize) -> Outcome {
    let (mut grid, mut dice) = (initi_board(6, 6), Dice::new(number as u64));
    for (moves, mark) in [Mark::X, Mark::O].into_iter().cycle().enumerate() {
        let cell =
            if moves < 4 { computermove(&grid, &mut dice) } else { champion(&grid, 4, mark) };
        let Some(cell) = cell else { break };
        grid[cell] = Some(mark);
        if let Some(mark) = winner(&grid, 4) {
            return Outcome::Won(mark);
        }
    }
    Outcome::Draw
}
