//! Putting a learner's code through the parts of a check.

use std::time::Instant;

use super::answer_key::{AnswerKey, AnswerKeys};
use super::error::JudgeError;
use super::report::{Extent, Failure, Finding};
use super::subject::Subject;
use crate::course::check::{Case, Crash, Defeat, Part, Response};
use crate::platform::process::{Cancel, Deadline};
use crate::probe::Record;

/// All the cases of a part together get this many times the limit of one call.
const PART_LIMIT: u32 = 5;
/// The most notes of one name that are kept.
const MAX_NOTES: usize = 20;

/// In bytes, at each end of what a call printed.
const KEPT_OUTPUT: usize = 750;

/// One run of a step's check.
pub struct Trial<'a> {
    subject: &'a mut Subject,
    cancel: Cancel<'a>,
    calls: usize,
    printed: String,
    /// The probes' notes on a case stay with that case too.
    notes: Vec<Record>,
}

impl Trial<'_> {
    /// Runs the parts in order, until one fails.
    pub fn run(
        subject: &mut Subject,
        keys: &AnswerKeys,
        cancel: Cancel,
    ) -> Result<Finding, JudgeError> {
        let step = subject.step;
        let mut trial =
            Trial { subject, cancel, calls: 0, printed: String::new(), notes: Vec::new() };
        for (index, part) in step.parts().iter().enumerate() {
            let key = keys.of(&step, index, part);
            let failure = match trial.cases(index, part, &key)? {
                None => trial.games(index, part, key.calls.len())?,
                failure => failure,
            };
            if let Some(failure) = failure {
                return Ok(Finding::Failed(failure.into()));
            }
        }
        Ok(Finding::Passed { cases: trial.calls, printed: trial.printed, notes: trial.notes })
    }

    fn cases(
        &mut self,
        index: usize,
        part: &Part,
        key: &AnswerKey,
    ) -> Result<Option<Failure>, JudgeError> {
        let start = Instant::now();
        let mut deadline = Deadline::new(self.subject.step.time_limit * PART_LIMIT);
        if let Some(server) = self.subject.server(index) {
            server.request(index, &key.calls);
        }
        let mut cases = Vec::new();
        let mut extent = Extent::Cases;
        for (number, args) in key.calls.iter().enumerate() {
            let response = match self.subject.server(index) {
                Some(server) => {
                    let mut response = server.answer(self.cancel)?;
                    deadline.waited = start.elapsed();
                    if !response.is_fatal()
                        && let Some(was_working) = deadline.missed(&|| server.process.cpu_time())
                    {
                        response.result =
                            Err(Crash::Timeout { limit: deadline.limit, was_working });
                        if cases.iter().all(Case::right) {
                            extent = Extent::TooSlow;
                        }
                    }
                    response
                }
                None => self.subject.call(index, args, self.cancel)?,
            };
            let is_fatal = response.is_fatal();
            cases.push(key.judge(part, number, self.keep(response)?));
            if is_fatal {
                break;
            }
        }
        if !part.is_call() {
            self.printed = cases[0].yours().text().to_string();
        }
        let smallest = cases.iter().find(|case| !case.right()).cloned();
        Ok(smallest.map(|shown| Failure {
            part: index,
            extent,
            shown,
            cases,
            total: key.calls.len(),
        }))
    }

    fn games(
        &mut self,
        index: usize,
        part: &Part,
        total: usize,
    ) -> Result<Option<Failure>, JudgeError> {
        let Some(games) = part.games else { return Ok(None) };
        let failure = |extent, shown, cases| Failure { part: index, extent, shown, cases, total };
        let mut stop = Ok(None);
        let defeat = games(&mut |args| {
            let response = self.subject.call(index, &args, self.cancel);
            match response.and_then(|response| Ok(part.judge(args, self.keep(response)?))) {
                Ok(case) if case.right() => return Some(case),
                wrong => {
                    stop = wrong.map(|case| Some(failure(Extent::InGame, case.clone(), vec![case])))
                }
            }
            None
        });
        let lost = |Defeat { case, summary, cause }| {
            failure(Extent::Defeat { summary, cause }, case, Vec::new())
        };
        Ok(stop?.or(defeat.map(lost)))
    }

    /// Counts a response, and takes its notes.
    fn keep(&mut self, mut response: Response) -> Result<Response, JudgeError> {
        self.calls += 1;
        if self.calls % 256 == 1 && (self.cancel)() {
            return Err(JudgeError::Cancelled);
        }
        // Thousands of cases are kept, and only the start and the end of what each printed are shown.
        if let Some(excess) = response.printed.len().checked_sub(2 * KEPT_OUTPUT) {
            let bytes = response.printed.as_bytes();
            let ends = [&bytes[..KEPT_OUTPUT], "…".as_bytes(), &bytes[KEPT_OUTPUT + excess..]];
            response.printed = String::from_utf8_lossy(&ends.concat()).into_owned();
        }
        for note in &response.notes {
            let alike = self.notes.iter().filter(|known| known.name == note.name);
            if alike.count() < MAX_NOTES && !self.notes.contains(note) {
                self.notes.push(note.clone());
            }
        }
        Ok(response)
    }
}
