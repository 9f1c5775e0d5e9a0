//! The stages of a check, in order.

use std::path::PathBuf;

use super::answer_key::AnswerKeys;
use super::cache::{CacheKey, CacheKind};
use super::compiler::Compiler;
use super::course::Course;
use super::error::JudgeError;
use super::executable::Executable;
use super::own_model;
use super::report::{Finding, OwnTests, Report, Summary, Verdict};
use super::source::{ReadError, Source, Unreadable};
use super::subject::Subject;
use super::trial::Trial;
use crate::course::check::Crash;
use crate::course::syllabus::{Step, embedded};
use crate::message::language;
use crate::platform::process::Cancel;

/// Compiles and judges exercises. Make one for each command, so that a new compiler is noticed.
/// Threads may share it.
pub struct Judge {
    pub compiler: Compiler,
    keys: AnswerKeys,
}

impl Judge {
    /// A judge that keeps its work in the folder `cache`.
    pub fn new(cache: PathBuf) -> Judge {
        Judge { compiler: Compiler::new(cache), keys: AnswerKeys::default() }
    }

    /// The name in the cache of a `kind` of result about `source`.
    pub fn key(
        &self,
        kind: CacheKind,
        step: &Step,
        source: &Source,
    ) -> Result<CacheKey, JudgeError> {
        let language = (kind == CacheKind::Feedback).then_some(language().code);
        Ok(kind.key((embedded::BUILD, self.compiler.version()?, language, step.id, source)))
    }

    /// Whether a `kind` of result about `source` is known. Only one that would not change is kept.
    pub fn has_cached(&self, kind: CacheKind, step: &Step, source: &Source) -> bool {
        self.key(kind, step, source).is_ok_and(|key| self.compiler.cache.get(&key).is_some())
    }

    /// How `step` stands in `course`. Only a file that has changed is judged again.
    pub fn summary(
        &self,
        course: &Course,
        step: &Step,
        cancel: Cancel,
    ) -> Result<Summary, JudgeError> {
        let source = match course.answer(step) {
            Ok(source) => source,
            Err(finding) => return Ok(Report::from(finding).summary()),
        };
        let own_tests_pass =
            match self.compiler.cache.get(&self.key(CacheKind::OwnTests, step, &source)?) {
                None if OwnTests::are_in(&source) => {
                    return Ok(self.report(step, &source, cancel)?.summary());
                }
                known => known != Some(vec![0]),
            };
        Ok(Summary { verdict: self.verdict(step, &source, cancel)?, own_tests_pass })
    }

    /// The verdict alone, which needs no run of the learner's own tests.
    pub fn verdict(
        &self,
        step: &Step,
        source: &Source,
        cancel: Cancel,
    ) -> Result<Verdict, JudgeError> {
        match self.compiler.cache.get(&self.key(CacheKind::Verdict, step, source)?) {
            Some(passed) => Ok(Verdict::of(passed == [1])),
            None => Ok(self.judge(step, source, cancel)?.summary().verdict),
        }
    }

    /// Judges `source` afresh, and runs its own tests.
    pub fn report(
        &self,
        step: &Step,
        source: &Source,
        cancel: Cancel,
    ) -> Result<Report, JudgeError> {
        let mut report = self.judge(step, source, cancel)?;
        if !matches!(report.finding, Finding::DoesNotCompile(_) | Finding::Unreadable(_)) {
            report.own_tests = OwnTests::run(&self.compiler, step, source, &|_| true, cancel)?;
        }
        if report.is_cacheable() && OwnTests::are_in(source) {
            let key = self.key(CacheKind::OwnTests, step, source)?;
            self.compiler.cache.put(&key, &[report.own_tests.all_pass().into()]);
        }
        Ok(report)
    }

    /// The same, without those tests.
    pub fn judge(
        &self,
        step: &Step,
        source: &Source,
        cancel: Cancel,
    ) -> Result<Report, JudgeError> {
        let mut report = Report::from(self.trial(step, source, cancel)?);
        if is_stopped_by_printing(step, &report.finding) {
            // If it does not end even without its printing, what it printed is the better clue.
            match self.trial(step, &source.without_printing(), cancel)? {
                Finding::DoesNotCompile(_) => {}
                Finding::Failed(failure) if failure.fatal().is_some() => {}
                finding => report = Report { was_muted: true, ..finding.into() },
            }
        }
        if report.is_cacheable() {
            let passed = report.summary().verdict == Verdict::Passed;
            self.compiler.cache.put(&self.key(CacheKind::Verdict, step, source)?, &[passed.into()]);
        }
        Ok(report)
    }

    /// Judges `probes`, which the caller has compiled from `source` and wants to keep.
    pub fn judge_compiled(
        &self,
        step: &Step,
        source: &Source,
        probes: Executable,
        cancel: Cancel,
    ) -> Result<Finding, JudgeError> {
        self.judge_subject(step, source, Subject::start(probes, step, source, cancel)?, cancel)
    }

    fn trial(&self, step: &Step, source: &Source, cancel: Cancel) -> Result<Finding, JudgeError> {
        if source.text().trim().is_empty() {
            return Ok(Finding::Unreadable(Unreadable {
                file: step.file(),
                why: ReadError::Empty,
            }));
        }
        match Subject::build(&self.compiler, step, source, cancel) {
            Ok(subject) => self.judge_subject(step, source, subject, cancel),
            Err(error) => error.into_finding(),
        }
    }

    fn judge_subject(
        &self,
        step: &Step,
        source: &Source,
        mut subject: Subject,
        cancel: Cancel,
    ) -> Result<Finding, JudgeError> {
        let mut finding = Trial::run(&mut subject, &self.keys, cancel)?;
        match &mut finding {
            Finding::Failed(failure) => {
                self.compiler.cache.ensure_room()?;
                let shown = &mut failure.shown;
                subject.locate_panic(
                    &self.compiler,
                    failure.part,
                    &shown.args,
                    &mut shown.answer,
                    cancel,
                )?;
            }
            Finding::Passed { notes, .. } => {
                let call = own_model::find(source, notes)
                    .or_else(|| own_model::find_in_program(step, source));
                return Ok(call.unwrap_or(finding));
            }
            _ => {}
        }
        Ok(finding)
    }
}

fn is_stopped_by_printing(step: &Step, finding: &Finding) -> bool {
    let Finding::Failed(failure) = finding else { return false };
    // A program's printing is its answer, and cannot be switched off.
    step.parts()[failure.part].is_call()
        && matches!(failure.fatal(), Some((_, Crash::TooMuchOutput | Crash::Timeout { .. })))
        && failure.cases.iter().any(|case| !case.answer.printed.is_empty())
}
