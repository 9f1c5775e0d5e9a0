//! Following a learner's saves. It reads the files over and over, which sees every way of saving on
//! every system.

use std::time::Duration;

use super::feedback::{self, Feedback};
use crate::course::judge::{Cancel, Course, Judge, JudgeError, Source, Unreadable, Verdict};
use crate::course::syllabus::STEPS;

/// An editor may empty or remove a file on the way to saving it. It must rest this long.
const SETTLE: Duration = Duration::from_millis(40);

/// Each step's files, or why it has none.
#[derive(Clone, PartialEq)]
pub struct Snapshot(Vec<Result<Source, Unreadable>>);

impl Snapshot {
    pub fn of(course: &Course) -> Snapshot {
        Snapshot(STEPS.iter().map(|step| course.read(step)).collect())
    }
}

/// Steps are known here by their index.
pub struct Watcher {
    pub course: Course,
    pub files: Snapshot,
    /// `None` until a step is checked, and again after a save.
    pub verdicts: Vec<Option<Verdict>>,
    /// The step in hand.
    pub current: usize,
}

impl Watcher {
    pub fn new(course: Course, current: usize) -> Watcher {
        Watcher { files: Snapshot::of(&course), course, verdicts: vec![None; STEPS.len()], current }
    }

    /// Whether any file has changed. If the step in hand has not, the one that has becomes it.
    pub fn notice_saves(&mut self) -> bool {
        let mut files = Snapshot::of(&self.course);
        if files == self.files {
            return false;
        }
        loop {
            std::thread::sleep(SETTLE);
            if std::mem::replace(&mut files, Snapshot::of(&self.course)) == files {
                break;
            }
        }
        let changed =
            Vec::from_iter((0..STEPS.len()).filter(|&index| files.0[index] != self.files.0[index]));
        changed.iter().for_each(|&index| self.verdicts[index] = None);
        if !changed.contains(&self.current) {
            self.current = changed.first().copied().unwrap_or(self.current);
        }
        self.files = files;
        !changed.is_empty()
    }

    /// The feedback on the step in hand.
    pub fn check(&mut self, cancel: Cancel) -> Result<Feedback, JudgeError> {
        let feedback = feedback::check(
            &Judge::new(self.course.cache()),
            &self.course,
            &STEPS[self.current],
            cancel,
        )?;
        self.verdicts[self.current] = Some(feedback.verdict());
        Ok(feedback)
    }

    /// Finds the verdicts that are not known.
    pub fn check_the_rest(&mut self, cancel: Cancel) -> Result<(), JudgeError> {
        let judge = Judge::new(self.course.cache());
        for (step, verdict) in
            STEPS.iter().zip(&mut self.verdicts).filter(|(_, verdict)| verdict.is_none())
        {
            *verdict = Some(judge.summary(&self.course, step, cancel)?.verdict);
        }
        Ok(())
    }

    /// The first step after the one in hand that needs work, going round at the end.
    pub fn next_to_do(&self) -> Option<usize> {
        let mut onward = (1..STEPS.len()).map(|ahead| (self.current + ahead) % STEPS.len());
        onward.find(|&index| self.verdicts[index] != Some(Verdict::Passed))
    }

    pub fn passed(&self) -> usize {
        self.verdicts.iter().filter(|&&verdict| verdict == Some(Verdict::Passed)).count()
    }
}
