//! Grading a class. Only the students' exercises are read: the checks are this program's own.

use std::path::Path;

use crate::course::judge::{Course, Error, Runner, Verdict};
use crate::course::syllabus::{STEPS, Step};
use crate::platform::files::Scratch;

/// A judge that trusts no stored verdict and leaves nothing behind.
pub struct Grader {
    runner: Runner,
    _cache: Scratch,
}

impl Grader {
    pub fn new() -> Result<Grader, Error> {
        let cache = Scratch::inside(&std::env::temp_dir())?;
        let runner = Runner::new(cache.path.clone());
        runner.find_compiler()?;
        Ok(Grader { runner, _cache: cache })
    }

    /// A verdict for each step, or `None` if `folder` is not a course. `cancel` is told which step
    /// is being checked.
    pub fn grade(
        &self,
        folder: &Path,
        cancel: &dyn Fn(usize, &Step) -> bool,
    ) -> Option<Vec<Result<Verdict, Error>>> {
        let course = Course::at(folder)?;
        let verdict = |(index, step)| match cancel(index, step) {
            true => Err(Error::Cancelled),
            false => Ok(self.runner.summary(&course, step, &|| cancel(index, step))?.verdict),
        };
        Some(STEPS.iter().enumerate().map(verdict).collect())
    }
}
