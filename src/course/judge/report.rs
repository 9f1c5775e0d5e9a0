//! All that a check finds out, as data. The terminal, `cargo test` and `grade` each render it.

use super::source::Unreadable;
use crate::course::check::{Case, Crash, Location};
use crate::probe::Record;

#[derive(Debug)]
pub struct Report {
    pub finding: Finding,
    pub own_tests: OwnTests,
    /// Whether the code printed so much that it was judged with its printing switched off.
    pub was_muted: bool,
}

#[derive(Debug)]
pub enum Finding {
    /// The file is still the starter.
    NotStarted,
    /// The step is newer than the course folder.
    NotInFolder,
    Unreadable(Unreadable),
    /// What the compiler said.
    DoesNotCompile(String),
    Failed(Box<Failure>),
    /// The answers are right, but they come from this function of the step's own model.
    UsesOwnModel {
        function: String,
        place: Option<Location>,
    },
    Passed {
        cases: usize,
        /// What a program printed in its first case, if that text is its whole answer.
        printed: String,
        /// What the probes noticed on the way.
        notes: Vec<Record>,
    },
}

/// The first part of a check that went wrong.
#[derive(Debug)]
pub struct Failure {
    /// Its index in the step's parts.
    pub part: usize,
    pub extent: Extent,
    /// The case to show: the smallest that is wrong.
    pub shown: Case,
    /// Every case that ran, smallest first. The last may have ended the check.
    pub cases: Vec<Case>,
    /// How many cases the part has.
    pub total: usize,
}

#[derive(Debug)]
pub enum Extent {
    /// Some cases are wrong.
    Cases,
    /// None is wrong or slow, but together they take too long.
    TooSlow,
    /// The cases are right, and a move in a game is not.
    InGame,
    /// Whole games went badly.
    Defeat { summary: Record, cause: Option<Record> },
}

impl Failure {
    /// The crash that ended the check, and its case.
    pub fn fatal(&self) -> Option<(&Case, &Crash)> {
        let last = self.cases.last().filter(|case| case.answer.is_fatal())?;
        Some((last, last.answer.result.as_ref().err()?))
    }
}

/// How the learner's own tests went.
#[derive(Debug, Default)]
pub struct OwnTests {
    /// Why they could not be built.
    pub rejection: Option<Finding>,
    pub ran: Vec<OwnTest>,
}

#[derive(Debug)]
pub struct OwnTest {
    pub name: String,
    /// Why it failed.
    pub crash: Option<Crash>,
    pub stdout: String,
    pub stderr: String,
}

impl OwnTest {
    pub fn has_hung(&self) -> bool {
        matches!(self.crash, Some(Crash::Timeout { .. }))
    }
}

impl OwnTests {
    pub fn all_pass(&self) -> bool {
        self.rejection.is_none() && self.ran.iter().all(|test| test.crash.is_none())
    }
}

/// How an exercise stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    NotStarted,
    Failing,
    Passed,
}

impl Verdict {
    /// The verdict on an answer that has been started.
    pub fn of(passed: bool) -> Verdict {
        if passed { Verdict::Passed } else { Verdict::Failing }
    }
}

/// The little that a list of steps needs, and that the cache keeps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    pub verdict: Verdict,
    pub own_tests_pass: bool,
}

impl From<Finding> for Report {
    fn from(finding: Finding) -> Report {
        Report { finding, own_tests: OwnTests::default(), was_muted: false }
    }
}

impl Report {
    pub fn summary(&self) -> Summary {
        let verdict = match self.finding {
            Finding::NotStarted | Finding::NotInFolder => Verdict::NotStarted,
            Finding::Passed { .. } => Verdict::Passed,
            _ => Verdict::Failing,
        };
        Summary { verdict, own_tests_pass: self.own_tests.all_pass() }
    }

    /// Whether another run would say the same. A busy machine can cause a time-out.
    pub fn is_cacheable(&self) -> bool {
        let is_doubtful = match &self.finding {
            Finding::DoesNotCompile(log) => log.is_empty(),
            Finding::Failed(failure) => {
                matches!(
                    failure.fatal(),
                    Some((_, Crash::Timeout { was_working: false, .. } | Crash::Exit(_)))
                )
            }
            _ => false,
        };
        !is_doubtful && !self.own_tests.ran.iter().any(OwnTest::has_hung)
    }
}
