//! A report, with what the mentor makes of it.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::diagnostic::Diagnostic;
use super::errors::Explanation;
use super::remark::Remark;
use super::{causes, lints, tips};
use crate::course::judge::{Cancel, Finding, Judge, JudgeError, Report, Source};
use crate::course::syllabus::Step;
use crate::probe::Record;

pub struct Advice {
    pub report: Report,
    /// Why the file does not compile, or else why its tests do not.
    pub explanation: Option<Explanation>,
    /// Why the answers are wrong, the surest first.
    pub causes: Vec<Remark>,
    /// After a pass, what could be better.
    pub tips: Vec<Record>,
}

impl Advice {
    /// Judges `source`, and lints it meanwhile.
    pub fn of(
        judge: &Judge,
        step: &Step,
        source: &Source,
        cancel: Cancel,
    ) -> Result<Advice, JudgeError> {
        let is_unwanted = AtomicBool::new(false);
        let (report, log) = std::thread::scope(|scope| {
            let lint = || {
                judge
                    .compiler
                    .lint(step, source, &lints::flags(step), &|| is_unwanted.load(Relaxed))
            };
            let linting = scope.spawn(lint);
            let report = judge.report(step, source, cancel);
            is_unwanted.store(report.is_err(), Relaxed);
            (report, linting.join())
        });
        // Tips never change a verdict, so trouble with them is no error.
        let warnings = Diagnostic::read_all(&log.ok().and_then(Result::ok).unwrap_or_default());
        let mut advice = Advice::bare(step, source, report?);
        match &advice.report.finding {
            Finding::Failed(failure)
                if !failure.shown.answer.result.as_ref().is_err_and(|crash| crash.is_todo()) =>
            {
                advice.causes = causes::of(step, source, failure);
                let clue = lints::clue(source, step.parts()[failure.part].name, &warnings);
                advice.causes.extend(clue.map(Remark::from));
            }
            Finding::Passed { notes, .. } => advice.tips = tips::of(step, source, notes, &warnings),
            _ => {}
        }
        Ok(advice)
    }

    /// What can be made of a report without running anything more.
    pub fn bare(step: &Step, source: &Source, report: Report) -> Advice {
        let log = match report.own_tests.rejection.as_ref().unwrap_or(&report.finding) {
            Finding::DoesNotCompile(log) => Some(log),
            _ => None,
        };
        let explanation =
            log.and_then(|log| Explanation::of(step, source, Diagnostic::read_all(log)));
        Advice { report, explanation, causes: Vec::new(), tips: Vec::new() }
    }

    /// The names of all its records.
    pub fn findings(&self) -> Vec<String> {
        let idea = self.explanation.iter().map(|explanation| &explanation.idea);
        let causes = self.causes.iter().map(|cause| cause.name.clone());
        idea.chain(&self.tips).map(|record| record.name.clone()).chain(causes).collect()
    }
}
