//! A time limit that is fair on a busy machine.

use std::time::Duration;

/// On a busy machine, wait up to this many times the processor time that the code has had.
const MAX_SLOWDOWN: u32 = 30;

/// Code that is running gets the limit in processor time. Code that sleeps gets it by the clock.
#[derive(Default)]
pub struct Deadline {
    pub limit: Duration,
    /// How long we have waited. Time that we spend suspended is not counted.
    pub waited: Duration,
    cpu_time_at_start: Option<Duration>,
}

impl Deadline {
    pub fn new(limit: Duration) -> Deadline {
        Deadline { limit, ..Deadline::default() }
    }

    /// `None` while there is time left. Then, whether the code had the whole limit on a processor.
    pub fn missed(&mut self, cpu_time: &dyn Fn() -> Duration) -> Option<bool> {
        // Nearly every answer comes sooner than this, and then the system need not be asked.
        if self.waited < Duration::from_millis(10) {
            return None;
        }
        let start = *self.cpu_time_at_start.get_or_insert_with(cpu_time);
        if self.waited < self.limit {
            return None;
        }
        let used = cpu_time().saturating_sub(start);
        let was_running = used >= self.limit;
        (was_running || self.waited >= self.limit + used * MAX_SLOWDOWN).then_some(was_running)
    }
}
