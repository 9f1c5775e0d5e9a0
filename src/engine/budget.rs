//! How long a search may go on.
//!
//! Every node starts with `budget.visit()?`, so a search that runs out unwinds through `?` and
//! cannot mistake half a result for a whole one.

use std::time::{Duration, Instant};

/// The clock is read once in this many nodes, which take a few milliseconds at most.
const NODES_PER_CHECK: u64 = 256;

/// The speed of `choose` on its slowest boards, on a core of about 2.5 GHz.
const NODES_PER_SECOND: f64 = 250_000.0;

/// The speed of `choose` on its quickest boards. It is only used to choose the size of a table.
const MAX_NODES_PER_SECOND: f64 = 2_000_000.0;

/// The most bytes that a table takes, unless the caller allows fewer.
const MAX_MEMORY: usize = 200 << 20;

/// The most that a search may spend.
#[derive(Clone, Copy)]
pub enum Effort {
    /// Time on the clock. The result may differ from run to run.
    Time(Duration),
    /// Positions visited. The result is always the same.
    Nodes(u64),
}

impl Effort {
    /// A number of nodes that [`choose`](super::choose) visits in roughly `time`, or less.
    pub fn repeatable(time: Duration) -> Effort {
        Effort::Nodes((time.as_secs_f64() * NODES_PER_SECOND) as u64)
    }
}

/// What ends a search early.
pub struct Limit<'a> {
    /// The most that it may spend.
    pub effort: Effort,
    /// Called every few milliseconds with the nodes so far. `false` stops the search.
    pub keep_going: &'a dyn Fn(u64) -> bool,
}

/// The budget ran out before the answer was known.
pub struct OutOfBudget;

/// A [`Limit`] in use.
pub struct Budget<'a> {
    /// The most bytes that a table may take. Only one is in use at a time.
    pub memory: usize,
    keep_going: &'a dyn Fn(u64) -> bool,
    stopped: bool,
    /// The nodes visited so far.
    pub nodes: u64,
    last_node: u64,
    start: Instant,
    /// Counted from `start`.
    deadline: Duration,
}

impl<'a> Budget<'a> {
    /// Starts the clock.
    pub fn new(limit: &Limit<'a>) -> Budget<'a> {
        let (last_node, deadline) = match limit.effort {
            Effort::Time(time) => (u64::MAX, time),
            Effort::Nodes(nodes) => (nodes, Duration::MAX),
        };
        Budget {
            memory: MAX_MEMORY,
            keep_going: limit.keep_going,
            stopped: false,
            nodes: 0,
            last_node,
            start: Instant::now(),
            deadline,
        }
    }

    /// Roughly how many more nodes there is room for.
    pub fn nodes_left(&self) -> u64 {
        let by_time = self.time_left().as_secs_f64() * MAX_NODES_PER_SECOND;
        (self.last_node - self.nodes).min(by_time as u64)
    }

    fn time_left(&self) -> Duration {
        self.deadline.saturating_sub(self.start.elapsed())
    }

    /// Counts one node, if there is room for it.
    pub fn visit(&mut self) -> Result<(), OutOfBudget> {
        let is_check_due = self.nodes.is_multiple_of(NODES_PER_CHECK);
        if self.nodes >= self.last_node || (is_check_due && self.is_spent()) {
            return Err(OutOfBudget);
        }
        self.nodes += 1;
        Ok(())
    }

    /// Whether the search must end now.
    pub fn is_spent(&mut self) -> bool {
        self.stopped = self.stopped || !(self.keep_going)(self.nodes);
        self.stopped || self.time_left().is_zero() || self.nodes >= self.last_node
    }

    /// Runs `search` on at most `nodes` of what is left.
    pub fn at_most<T>(&mut self, nodes: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.last_node;
        self.last_node = whole.min(self.nodes.saturating_add(nodes));
        let result = search(self);
        self.last_node = whole;
        result
    }

    /// Runs `search` on what is left, divided by `parts`.
    pub fn with_share<T>(&mut self, parts: u32, search: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.deadline;
        self.deadline = self.start.elapsed().saturating_add(self.time_left() / parts);
        let result = self.at_most((self.last_node - self.nodes) / u64::from(parts), search);
        self.deadline = whole;
        result
    }
}
