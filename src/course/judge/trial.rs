//! Putting a learner's code through the parts of a check.

use std::time::Instant;

use super::answer_key::{AnswerKey, AnswerKeys};
use super::deadline::Deadline;
use super::error::{Cancel, JudgeError};
use super::report::{Extent, Failure, Finding};
use super::subject::Subject;
use crate::course::check::{Case, Defeat, Part, Response};
use crate::course::syllabus::Step;
use crate::probe::Record;

/// One run of a step's check.
pub struct Trial<'a> {
    step: &'a Step,
    subject: Subject,
    cancel: Cancel<'a>,
    calls: usize,
    /// The first few notes of each name. The probes' notes on a case stay with that case too.
    notes: Vec<Record>,
}

/// How much went wrong, the case to show, and the cases that ran.
type Fault = (Extent, Case, Vec<Case>);

impl Trial<'_> {
    /// Runs the parts in order, until one fails.
    pub fn run(
        step: &Step,
        subject: Subject,
        keys: &AnswerKeys,
        cancel: Cancel,
    ) -> Result<Finding, JudgeError> {
        let mut trial = Trial { step, subject, cancel, calls: 0, notes: Vec::new() };
        for (index, part) in step.parts().iter().enumerate() {
            let key = keys.of(step, index, part);
            let total = key.calls.len();
            let fault = match trial.cases(index, part, &key)? {
                None => trial.games(index, part)?,
                fault => fault,
            };
            if let Some((extent, shown, cases)) = fault {
                return Ok(Finding::Failed(Box::new(Failure {
                    part: index,
                    extent,
                    shown,
                    cases,
                    total,
                })));
            }
        }
        Ok(Finding::Passed { cases: trial.calls, notes: trial.notes })
    }

    fn cases(
        &mut self,
        index: usize,
        part: &Part,
        key: &AnswerKey,
    ) -> Result<Option<Fault>, JudgeError> {
        // Probes get all their calls at once. No call may be slow, and nor may all of them together.
        let (start, allowed) = (Instant::now(), self.step.time_limit * 5);
        let deadline = self.subject.child().filter(|_| part.is_call()).map(|child| {
            child.request(index, &key.calls);
            Deadline::new(&child.process, allowed)
        });
        let (mut cases, mut extent) = (Vec::new(), Extent::Cases);
        for (number, args) in key.calls.iter().enumerate() {
            let answer = match self.subject.child().filter(|_| part.is_call()) {
                Some(child) => child.answer(self.cancel)?,
                None => self.subject.call(index, part, args, self.cancel)?,
            };
            let mut answer = self.keep(answer)?;
            if let Some((child, deadline)) = self.subject.child().zip(deadline.as_ref())
                && let Some(crash) = deadline.missed(&child.process, start.elapsed())
            {
                answer.result = Err(crash);
                if cases.iter().all(Case::right) {
                    extent = Extent::TooSlow;
                }
            }
            let is_fatal = answer.is_fatal();
            cases.push(key.judge(part, number, answer));
            if is_fatal {
                break;
            }
        }
        let smallest = cases.iter().find(|case| !case.right()).cloned();
        Ok(smallest.map(|shown| (extent, shown, cases)))
    }

    fn games(&mut self, index: usize, part: &Part) -> Result<Option<Fault>, JudgeError> {
        let Some(games) = part.games else { return Ok(None) };
        let mut stop = Ok(None);
        let defeat = games(&mut |args| {
            let answer = self.subject.call(index, part, &args, self.cancel);
            match answer.and_then(|answer| self.keep(answer)).map(|answer| part.judge(args, answer))
            {
                Ok(case) if case.right() => return Some(case),
                wrong => stop = wrong.map(|case| Some((Extent::InGame, case.clone(), vec![case]))),
            }
            None
        });
        let fault =
            |Defeat { case, summary, cause }| (Extent::Defeat { summary, cause }, case, Vec::new());
        Ok(stop?.or(defeat.map(fault)))
    }

    /// Counts an answer, and takes its notes.
    fn keep(&mut self, mut answer: Response) -> Result<Response, JudgeError> {
        self.calls += 1;
        if self.calls % 256 == 1 && (self.cancel)() {
            return Err(JudgeError::Cancelled);
        }
        // Thousands of cases are kept, and only the start of what each printed is ever shown.
        if answer.printed.len() > 1500 {
            answer.printed = answer.printed.chars().take(1500).collect();
        }
        for note in &answer.notes {
            let alike = self.notes.iter().filter(|known| known.name == note.name);
            if alike.count() < 20 && !self.notes.contains(note) {
                self.notes.push(note.clone());
            }
        }
        Ok(answer)
    }
}
