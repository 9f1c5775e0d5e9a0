//! How a student did on each step.

use super::naming::{list_names, printable};
use crate::course::judge::{Source, Verdict};
use crate::course::syllabus::Step;
use crate::message::Message;
use crate::tutor::Feedback;

/// The most files that one message names, and the most unreadable parts that are reported.
pub const MAX_NAMED: usize = 3;

pub struct StudentGrades {
    pub name: String,
    /// What kept work from being found, read or judged.
    pub problems: Vec<Message>,
    /// One for each step. Until they are judged, a step has one for each of its files.
    pub grades: Vec<Grade>,
}

/// How one student did on one step.
#[derive(Clone)]
pub struct Grade {
    pub step: &'static Step,
    /// `None` if the file is not known or not judged yet, or if the machine failed.
    pub verdict: Option<Verdict>,
    /// Why there is no feedback, or why there is no verdict.
    pub reason: Message,
    /// The rest is only for a step that was started.
    pub feedback: Option<Feedback>,
    pub source: Option<Source>,
    pub file: Option<String>,
    /// The other files that could have been the answer.
    pub rivals: Vec<String>,
}

impl StudentGrades {
    pub fn passed(&self) -> usize {
        self.grades.iter().filter(|grade| grade.passes()).count()
    }

    /// How many steps pass, if every step has a verdict.
    pub fn total(&self) -> Option<usize> {
        self.grades.iter().all(|grade| grade.verdict.is_some()).then(|| self.passed())
    }
}

impl Grade {
    /// A grade that has no verdict yet.
    pub fn new(step: &'static Step) -> Grade {
        let reason = message!(class_not_checked);
        Grade {
            step,
            verdict: None,
            reason,
            feedback: None,
            source: None,
            file: None,
            rivals: vec![],
        }
    }

    pub fn set_feedback(&mut self, feedback: Feedback) {
        self.verdict = Some(feedback.verdict());
        self.feedback = Some(feedback);
    }

    /// The best among the `grades` of one step's files. Of equals, the first is taken.
    pub fn best(grades: &[Grade]) -> Grade {
        // A file with no verdict might pass, so it goes before one that fails.
        let order = [Some(Verdict::Passed), None, Some(Verdict::Failing)];
        let first_with = |verdict| grades.iter().find(|grade| grade.verdict == verdict);
        let Some(best) = order.into_iter().find_map(first_with) else {
            return Grade { file: None, ..grades[0].clone() };
        };
        let others = grades.iter().filter(|other| other.file != best.file);
        Grade { rivals: others.filter_map(|other| other.file.clone()).collect(), ..best.clone() }
    }

    pub fn passes(&self) -> bool {
        self.verdict == Some(Verdict::Passed)
    }

    /// The feedback on a file that fails.
    pub fn failure(&self) -> Option<&Feedback> {
        self.feedback.as_ref().filter(|_| self.verdict == Some(Verdict::Failing))
    }

    /// Says which file the grade is for, if there were several.
    pub fn choice(&self) -> Option<Message> {
        let file = printable(self.file.as_ref().filter(|_| !self.rivals.is_empty())?);
        let others = list_names(&self.rivals, MAX_NAMED);
        Some(match self.passes() {
            true => message!(class_rival_passes { step: self.step.id, file, others }),
            false => message!(class_no_rival_passes { step: self.step.id, file, others }),
        })
    }
}
