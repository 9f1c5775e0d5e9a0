//! A report, with what the mentor makes of it.

use std::{slice, thread};

use super::causes::Causes;
use super::diagnostic::Diagnostic;
use super::edits::Original;
use super::errors::Explanation;
use super::remark::{Effect, Remark};
use super::{causes, lints, run, tips};
use crate::course::check::Crash;
use crate::course::judge::{Cancel, Finding, Judge, JudgeError, Report, Source};
use crate::course::syllabus::Step;
use crate::course::trace::trace_case;
use crate::message::Message;

const MAX_TIPS: usize = 3;

pub struct Advice {
    pub report: Report,
    /// Why the file does not compile, or else why its tests do not.
    pub explanation: Option<Explanation>,
    /// Why the answers are wrong, the surest first.
    pub causes: Vec<Remark>,
    /// After a pass, what could be better.
    tips: Vec<Remark>,
    /// What a run of the failing case has shown.
    pub seen_in_run: Option<Message>,
    needs_a_run: bool,
    is_tried: bool,
}

impl Advice {
    /// Judges `source`, and lints it meanwhile. No edit is tried yet.
    pub fn of(
        judge: &Judge,
        step: &Step,
        source: &Source,
        cancel: Cancel,
    ) -> Result<Advice, JudgeError> {
        // Warnings never change a verdict, so trouble with them is no error.
        let lint = || judge.compiler.lint(step, source, &lints::flags(step), cancel);
        let mut log = String::new();
        let report = thread::scope(|scope| {
            scope.spawn(|| log = lint().unwrap_or_default());
            judge.report(step, source, cancel)
        })?;
        if cancel() {
            return Err(JudgeError::Cancelled);
        }
        let mut warnings = Diagnostic::read_all(&log, source);
        warnings.retain(|warning| warning.file == step.file());
        let mut advice = Advice::bare(step, source, report);
        match &advice.report.finding {
            Finding::Failed(failure)
                if !failure.shown.answer.result.as_ref().is_err_and(Crash::is_todo) =>
            {
                let Causes { remarks, is_pattern } = causes::of(step, source, failure);
                let clue = lints::clue(source.text(), step.parts()[failure.part].name, &warnings);
                advice.needs_a_run = is_pattern && clue.is_none();
                advice.causes = remarks.into_iter().chain(clue).collect();
            }
            Finding::Passed { notes, .. } => {
                advice.tips = tips::of(step, source.text(), notes, &warnings)
            }
            _ => {}
        }
        Ok(advice)
    }

    /// What can be made of a report without running anything more.
    pub fn bare(step: &Step, source: &Source, report: Report) -> Advice {
        let explanation = match report.own_tests.rejection.as_ref().unwrap_or(&report.finding) {
            Finding::DoesNotCompile(log) => Explanation::of(step, source, log),
            _ => None,
        };
        Advice {
            report,
            explanation,
            causes: Vec::new(),
            tips: Vec::new(),
            seen_in_run: None,
            needs_a_run: false,
            is_tried: false,
        }
    }

    /// Whether [`Advice::finish`] could add anything.
    pub fn is_final(&self) -> bool {
        let ideas = self.explanation.iter().map(|explanation| &explanation.idea);
        self.is_tried
            || !self.needs_a_run
                && ideas.chain(&self.tips).all(|remark| remark.candidates.is_empty())
    }

    /// Tries the edits, or traces the failing case. That takes time, so the report is best shown first.
    pub fn finish(
        &mut self,
        judge: &Judge,
        step: &Step,
        source: &Source,
        cancel: Cancel,
    ) -> Result<(), JudgeError> {
        self.is_tried = true;
        if let Finding::Failed(failure) = &self.report.finding
            && self.needs_a_run
        {
            // The report is complete without this, so trouble with it is no error.
            let trace = trace_case(
                &judge.compiler,
                step,
                source,
                failure.part,
                &failure.shown.args,
                cancel,
            );
            if cancel() {
                return Err(JudgeError::Cancelled);
            }
            self.seen_in_run = trace.ok().and_then(|trace| run::clue(source, &trace));
        }
        let (errors, remarks) = match &mut self.explanation {
            Some(Explanation { errors, idea, .. }) => (&errors[..], slice::from_mut(idea)),
            None => (&[][..], &mut self.tips[..]),
        };
        let is_in_tests = self.report.own_tests.rejection.is_some();
        Original { judge, step, source, errors, is_in_tests }.try_edits(remarks, cancel)
    }

    /// The tips that are safe to follow.
    pub fn tips(&self) -> impl Iterator<Item = &Remark> {
        self.tips
            .iter()
            .filter(|tip| {
                tip.candidates.is_empty()
                    || tip.edit.as_ref().is_some_and(|edit| edit.effect == Effect::Passes)
            })
            .take(MAX_TIPS)
    }

    /// The names of all its remarks.
    pub fn findings(&self) -> Vec<String> {
        let ideas = self.explanation.iter().map(|explanation| &explanation.idea);
        ideas.chain(&self.causes).chain(self.tips()).map(|remark| remark.name.clone()).collect()
    }
}
