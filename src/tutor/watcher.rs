//! Following a learner's saves. It reads the files over and over, which sees every way of saving on
//! every system.

use std::time::Duration;

use super::feedback::{Checked, Feedback};
use crate::course::judge::{Course, Judge, JudgeError, Source, Unreadable, Verdict};
use crate::course::syllabus::{STEPS, Step};

/// An editor may empty or remove a file on the way to saving it. It must rest this long.
const SETTLE: Duration = Duration::from_millis(40);

/// Each step's files, or why it has none.
type Files = Vec<Result<Source, Unreadable>>;

fn read_all(course: &Course) -> Files {
    STEPS.iter().map(|step| course.read(step)).collect()
}

/// Steps are known here by their index.
pub struct Watcher {
    pub course: Course,
    files: Files,
    /// `None` until a step is checked, and again after a save.
    pub verdicts: Vec<Option<Verdict>>,
    pub current: usize,
    /// Whether the current step is waiting to be checked.
    pub is_due: bool,
    /// The step that was checked last, and what came of it.
    pub feedback: Option<(&'static Step, Feedback)>,
}

impl Watcher {
    pub fn new(course: Course, step: &Step) -> Watcher {
        Watcher {
            files: read_all(&course),
            course,
            verdicts: vec![None; STEPS.len()],
            current: STEPS.iter().take_while(|other| other.id != step.id).count(),
            is_due: true,
            feedback: None,
        }
    }

    pub fn step(&self) -> &'static Step {
        &STEPS[self.current]
    }

    pub fn go_to(&mut self, index: usize) {
        self.current = index;
        self.is_due = true;
        if self.has_moved_on() {
            self.feedback = None;
        }
    }

    /// Goes to the step after the one whose feedback is shown. Returns the step that this leaves,
    /// if that does not pass.
    pub fn go_on(&mut self) -> Option<&'static Step> {
        let steps = usize::from(!self.has_moved_on());
        let skipped = (steps == 1 && !self.passes(self.current)).then(|| self.step());
        self.go_to((self.current + steps).min(STEPS.len() - 1));
        skipped
    }

    /// Whether the feedback is still that of a pass, after which the current step was moved on.
    pub fn has_moved_on(&self) -> bool {
        self.feedback.as_ref().is_some_and(|(checked, _)| checked.id != self.step().id)
    }

    pub fn is_outdated(&self) -> bool {
        read_all(&self.course) != self.files
    }

    /// Whether any file has changed. If the current step's has not, the step that has becomes it.
    pub fn notice_saves(&mut self) -> bool {
        if !self.is_outdated() {
            return false;
        }
        let before = std::mem::take(&mut self.files);
        while self.is_outdated() {
            self.files = read_all(&self.course);
            std::thread::sleep(SETTLE);
        }
        let mut saved = None;
        for index in (0..STEPS.len()).filter(|&index| self.files[index] != before[index]) {
            self.verdicts[index] = None;
            if saved.is_none() || index == self.current {
                saved = Some(index);
            }
        }
        saved.inspect(|&index| self.go_to(index)).is_some()
    }

    /// Checks the current step, and finds the verdicts that are not known. After a pass, it moves
    /// on to the next step that needs work.
    pub fn check(&mut self, cancel: &(dyn Fn(&Watcher) -> bool + Sync)) -> Result<(), JudgeError> {
        let judge = Judge::new(self.course.cache());
        let checked = Checked::in_course(&judge, &self.course, self.step(), &|| cancel(self))?;
        self.feedback = Some((self.step(), checked.feedback.clone()));
        let feedback = checked.finish(&|| cancel(self))?;
        let is_done = feedback.verdict() == Verdict::Passed && feedback.summary.own_tests_pass;
        self.verdicts[self.current] = Some(feedback.verdict());
        self.feedback = Some((self.step(), feedback));
        for (index, step) in STEPS.iter().enumerate() {
            if self.verdicts[index].is_none() {
                let summary = judge.summary(&self.course, step, &|| cancel(self))?;
                self.verdicts[index] = Some(summary.verdict);
            }
        }
        let route = self.course.route();
        let is_on_route = |&index: &usize| route.iter().any(|step| step.id == STEPS[index].id);
        let mut onward = (self.current..STEPS.len()).chain((0..self.current).filter(is_on_route));
        self.current = onward.find(|&index| is_done && !self.passes(index)).unwrap_or(self.current);
        self.is_due = false;
        Ok(())
    }

    pub fn passed(&self) -> usize {
        (0..STEPS.len()).filter(|&index| self.passes(index)).count()
    }

    fn passes(&self, index: usize) -> bool {
        self.verdicts[index] == Some(Verdict::Passed)
    }
}
