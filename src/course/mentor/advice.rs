//! A report, with what the mentor makes of it.

use std::slice;

use super::diagnostic::Diagnostic;
use super::edits::{Original, SharedCancel, in_background};
use super::errors::Explanation;
use super::remark::{Effect, Remark};
use super::{causes, lints, tips};
use crate::course::check::Crash;
use crate::course::judge::{Cancel, Finding, Judge, JudgeError, Report, Source};
use crate::course::syllabus::Step;

pub struct Advice {
    pub report: Report,
    /// Why the file does not compile, or else why its tests do not.
    pub explanation: Option<Explanation>,
    /// Why the answers are wrong, the surest first.
    pub causes: Vec<Remark>,
    /// After a pass, what could be better.
    tips: Vec<Remark>,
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
        let lint =
            |cancel: SharedCancel| judge.compiler.lint(step, source, &lints::flags(step), cancel);
        let (report, log) = in_background(lint, |_| judge.report(step, source, cancel))?;
        // Warnings never change a verdict, so trouble with them is no error.
        let mut warnings = Diagnostic::read_all(&log.unwrap_or_default(), source);
        warnings.retain(|warning| warning.file == step.file());
        let mut advice = Advice::bare(step, source, report);
        match &advice.report.finding {
            Finding::Failed(failure)
                if !failure.shown.answer.result.as_ref().is_err_and(Crash::is_todo) =>
            {
                advice.causes = causes::of(step, source, failure);
                advice.causes.extend(lints::clue(
                    source.text(),
                    step.parts()[failure.part].name,
                    &warnings,
                ));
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
        Advice { report, explanation, causes: Vec::new(), tips: Vec::new(), is_tried: false }
    }

    /// Whether [`Advice::try_edits`] could add anything.
    pub fn is_final(&self) -> bool {
        let ideas = self.explanation.iter().map(|explanation| &explanation.idea);
        self.is_tried || ideas.chain(&self.tips).all(|remark| remark.candidates.is_empty())
    }

    /// This takes more compiles and checks, so the verdict is best shown first.
    pub fn try_edits(
        &mut self,
        judge: &Judge,
        step: &Step,
        source: &Source,
        cancel: Cancel,
    ) -> Result<(), JudgeError> {
        self.is_tried = true;
        let (errors, remarks) = match &mut self.explanation {
            Some(Explanation { errors, idea, .. }) => (&errors[..], slice::from_mut(idea)),
            None => (&[][..], &mut self.tips[..]),
        };
        let is_in_tests = self.report.own_tests.rejection.is_some();
        Original { judge, step, source, errors, is_in_tests }.try_edits(remarks, cancel)
    }

    /// The tips that are safe to follow.
    pub fn tips(&self) -> impl Iterator<Item = &Remark> {
        self.tips.iter().filter(|tip| {
            tip.candidates.is_empty()
                || tip.edit.as_ref().is_some_and(|edit| edit.effect == Effect::Passes)
        })
    }

    /// The names of all its remarks.
    pub fn findings(&self) -> Vec<String> {
        let ideas = self.explanation.iter().map(|explanation| &explanation.idea);
        ideas.chain(&self.causes).chain(self.tips()).map(|remark| remark.name.clone()).collect()
    }
}
