//! When a learner's code has had its time, however busy the machine is.

use std::time::Duration;

use crate::course::check::Crash;
use crate::platform::process::Tree;

/// Code that gets as little as one part in this many of a processor is still waited for.
const MAX_CROWDING: u32 = 30;

/// A limit on one wait for a process.
pub struct Deadline {
    limit: Duration,
    /// The processor time that it had used when the wait began.
    work: Duration,
}

impl Deadline {
    pub fn new(process: &Tree, limit: Duration) -> Deadline {
        Deadline { limit, work: process.work() }
    }

    /// Code that is at work gets the limit in processor time. Code that sleeps gets it by the clock.
    pub fn missed(&self, process: &Tree, waited: Duration) -> Option<Crash> {
        let Deadline { limit, work } = *self;
        if waited < limit {
            return None;
        }
        let worked = process.work().saturating_sub(work);
        let was_working = worked >= limit;
        (was_working || waited >= limit + worked * MAX_CROWDING)
            .then_some(Crash::Timeout { limit, was_working })
    }
}
