//! Trying edits on copies of the learner's file, side by side.

use super::diagnostic::Diagnostic;
use super::remark::{Edit, Effect, Remark};
use crate::course::check::Case;
use crate::course::judge::{Cancel, Finding, Judge, JudgeError, Source};
use crate::course::rust::lexer::{contains, is_in_word};
use crate::course::syllabus::{STEPS, Step};
use crate::platform::process::{cores, parallel_map};

/// The most edits that are tried for one remark.
const MAX_CANDIDATES: usize = 10;

/// An edit that adds one of these only hides the error, and is never tried.
const PLACEHOLDERS: [&str; 3] = ["todo!", "REASON", "/*"];

/// An edit that adds one of these is shown only if it passes, and no other does.
const LAST_RESORTS: [&str; 4] = ["clone(", ".unwrap()", ".to_owned()", "'static"];

/// An answer to try edits on.
pub struct Original<'a> {
    pub judge: &'a Judge,
    pub step: &'a Step,
    pub source: &'a Source,
    /// Its compile errors. An edit must remove the first.
    pub errors: &'a [Diagnostic],
    /// Whether they are in its own tests, which a type-check does not see.
    pub is_in_tests: bool,
}

impl Original<'_> {
    /// Gives each of `remarks` the best of its candidates, if any is of use.
    pub fn try_edits(&self, remarks: &mut [Remark], cancel: Cancel) -> Result<(), JudgeError> {
        let mut edits: Vec<(usize, String)> = Vec::new();
        for (index, remark) in remarks.iter().enumerate() {
            let is_usable =
                |text: &&String| !self.adds(text, &PLACEHOLDERS) && !self.is_ahead(text);
            let usable = remark.candidates.iter().filter(is_usable);
            for text in usable.take(MAX_CANDIDATES) {
                if edits.iter().all(|(_, known)| known != text) {
                    edits.push((index, text.clone()));
                }
            }
        }
        let effects = parallel_map(edits.len(), cores(), &|at| self.effect(&edits[at].1, cancel));
        let rank = |edit: &Edit| (edit.effect, !self.adds(&edit.text, &LAST_RESORTS));
        for ((index, text), effect) in edits.into_iter().zip(effects) {
            let edit = Edit { text, effect: effect? };
            let best = &mut remarks[index].edit;
            let is_of_use = match rank(&edit) {
                (effect, true) => effect > Effect::Useless,
                (effect, false) => effect == Effect::Passes,
            };
            if is_of_use && best.as_ref().map(rank) < Some(rank(&edit)) {
                *best = Some(edit);
            }
        }
        Ok(())
    }

    /// Whether `text` has any of `pieces` more often than the original.
    fn adds(&self, text: &str, pieces: &[&str]) -> bool {
        pieces
            .iter()
            .any(|piece| text.matches(piece).count() > self.source.text().matches(piece).count())
    }

    /// Whether `text` has a call or a sign that a later lesson teaches, and the original has not.
    fn is_ahead(&self, text: &str) -> bool {
        let later = STEPS.iter().rev().take_while(|step| step.id != self.step.id);
        later.flat_map(Step::terms).any(|term| {
            let mut code = term.trim_matches('`').to_string();
            if code.chars().all(is_in_word) {
                code.push('(');
            }
            contains(text, &code) && !self.source.contains(&code)
        })
    }

    /// A type-check comes first, because it is quick and most edits end there.
    fn effect(&self, text: &str, cancel: Cancel) -> Result<Effect, JudgeError> {
        let Original { judge, step, source, errors, is_in_tests } = *self;
        let mut edited = source.clone();
        edited.files[0].text = text.to_string();
        if let [target, others @ ..] = errors
            && !is_in_tests
        {
            let log = judge.compiler.lint(step, &edited, &[], cancel)?;
            let mut left = Diagnostic::read_all(&log, &edited);
            // Here a lint that is an error in a build is only a warning.
            left.retain(|one| one.is_error || (one.code == target.code && !one.code.is_empty()));
            // The line that is shown must be right, so an old error may stay only on another.
            let is_old = |one: &Diagnostic| {
                one.line != target.line && others.iter().any(|old| old.message == one.message)
            };
            // Until the file compiles, nothing shows whether the check could call a new signature.
            let keeps_signatures =
                source.text().lines().all(|line| !line.contains("pub fn ") || text.contains(line));
            if left.len() > others.len() || !left.iter().all(is_old) {
                return Ok(Effect::Useless);
            } else if !left.is_empty() {
                return Ok(if keeps_signatures { Effect::RemovesError } else { Effect::Useless });
            }
        }
        let report = judge.report(step, &edited, cancel)?;
        let crashes = |case: &Case| case.answer.result.as_ref().is_err_and(|why| !why.is_todo());
        Ok(
            match report
                .own_tests
                .rejection
                .as_ref()
                .filter(|_| is_in_tests)
                .unwrap_or(&report.finding)
            {
                Finding::DoesNotCompile(_) | Finding::UsesOwnModel { .. } => Effect::Useless,
                Finding::Failed(failure) if failure.cases.iter().any(crashes) => Effect::Useless,
                Finding::Passed { .. } if report.own_tests.all_pass() => Effect::Passes,
                _ => Effect::Compiles,
            },
        )
    }
}
