//! The stages of a check, in order.

use std::path::PathBuf;

use super::answer_key::AnswerKeys;
use super::cache::digest;
use super::child::Child;
use super::compiler::{Compiler, Format, Target};
use super::course::Course;
use super::error::{Cancel, JudgeError};
use super::own_model;
use super::own_tests::OwnTests;
use super::report::{Finding, Report, Summary, Verdict};
use super::source::{ReadError, Source, Unreadable};
use super::subject::Subject;
use super::trial::Trial;
use crate::course::check::{Crash, Response};
use crate::course::syllabus::{Step, embedded};

/// Compiles and judges exercises. Make one for each command, so that a new compiler is noticed.
/// Threads may share it.
pub struct Judge {
    pub compiler: Compiler,
    keys: AnswerKeys,
}

impl Judge {
    /// A runner that keeps its work in the folder `cache`.
    pub fn new(cache: PathBuf) -> Judge {
        Judge::with(Compiler::new(cache, Format::Json))
    }

    pub fn with(compiler: Compiler) -> Judge {
        Judge { compiler, keys: AnswerKeys::default() }
    }

    /// Fails if there is no compiler to check with.
    pub fn find_compiler(&self) -> Result<(), JudgeError> {
        self.compiler.toolchain().map(drop)
    }

    /// The name in the cache of a `kind` of result about `source`.
    pub fn key(&self, kind: &str, step: &Step, source: &Source) -> Result<String, JudgeError> {
        let version = &self.compiler.toolchain()?.version;
        Ok(format!("{kind}-{}", digest((embedded::BUILD, version, step.id, source))))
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
        if !OwnTests::are_in(&source) {
            return Ok(Summary {
                verdict: self.verdict(step, &source, cancel)?,
                own_tests_pass: true,
            });
        }
        match self.compiler.cache.get(&self.key("summary", step, &source)?).as_deref() {
            Some(&[passed, tests]) => {
                Ok(Summary { verdict: Verdict::of(passed == 1), own_tests_pass: tests == 1 })
            }
            _ => Ok(self.report(step, &source, cancel)?.summary()),
        }
    }

    /// The verdict alone, which needs no run of the learner's own tests.
    pub fn verdict(
        &self,
        step: &Step,
        source: &Source,
        cancel: Cancel,
    ) -> Result<Verdict, JudgeError> {
        match self.compiler.cache.get(&self.key("verdict", step, source)?) {
            Some(passed) => Ok(Verdict::of(passed == [1])),
            None => Ok(self.judge(step, source, cancel)?.summary().verdict),
        }
    }

    /// Whether a `kind` of result about `source` is known. Only what another run would not change is.
    pub fn has_cached(&self, kind: &str, step: &Step, source: &Source) -> bool {
        self.key(kind, step, source).is_ok_and(|key| self.compiler.cache.get(&key).is_some())
    }

    /// Judges `source` afresh, and runs its own tests.
    pub fn report(
        &self,
        step: &Step,
        source: &Source,
        cancel: Cancel,
    ) -> Result<Report, JudgeError> {
        let mut report = self.judge(step, source, cancel)?;
        if !matches!(report.finding, Finding::DoesNotCompile(_)) {
            report.own_tests = OwnTests::run(&self.compiler, step, source, cancel)?;
        }
        if report.is_cacheable() && OwnTests::are_in(source) {
            let Summary { verdict, own_tests_pass } = report.summary();
            let entry = [verdict == Verdict::Passed, own_tests_pass].map(u8::from);
            self.compiler.cache.put(&self.key("summary", step, source)?, &entry);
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
            let muted = self.trial(step, &source.without_printing(), cancel)?;
            // If it does not end even so, what it printed is the better clue.
            let ends = |finding: &Finding| match finding {
                Finding::Failed(failure) => failure.fatal().is_none(),
                other => !matches!(other, Finding::DoesNotCompile(_)),
            };
            if ends(&muted) {
                (report.finding, report.was_muted) = (muted, true);
            }
        }
        if report.is_cacheable() {
            let passed = report.summary().verdict == Verdict::Passed;
            self.compiler.cache.put(&self.key("verdict", step, source)?, &[passed.into()]);
        }
        Ok(report)
    }

    fn trial(&self, step: &Step, source: &Source, cancel: Cancel) -> Result<Finding, JudgeError> {
        if source.text().trim().is_empty() {
            return Ok(Finding::Unreadable(Unreadable {
                file: step.file(),
                why: ReadError::Empty,
            }));
        }
        let mut finding = match self.start(step, source, cancel)? {
            Ok(subject) => Trial::run(step, subject, &self.keys, cancel)?,
            Err(log) => Finding::DoesNotCompile(log),
        };
        if let Finding::Failed(failure) = &mut finding {
            let shown = &mut failure.shown;
            self.locate_panic(
                step,
                source,
                (failure.part, &shown.args),
                &mut shown.answer,
                cancel,
            )?;
        }
        Ok(match &finding {
            Finding::Passed { notes, .. } => own_model::find(source, notes)
                .or_else(|| own_model::find_in_program(step, source))
                .unwrap_or(finding),
            _ => finding,
        })
    }

    /// Compiles and starts `source`. The inner error is what the compiler said.
    pub fn start(
        &self,
        step: &Step,
        source: &Source,
        cancel: Cancel,
    ) -> Result<Result<Subject, String>, JudgeError> {
        Subject::build(&self.compiler, step, source, cancel)
    }

    /// Finds the learner's line behind a panic that came from a library, by making the call again
    /// in a build that knows its line numbers.
    pub fn locate_panic(
        &self,
        step: &Step,
        source: &Source,
        (part, args): (usize, &str),
        answer: &mut Response,
        cancel: Cancel,
    ) -> Result<(), JudgeError> {
        if let Err(Crash::Panic { place, callers, .. }) = &mut answer.result
            && (place.is_none() || step.shows_callers)
            && step.parts()[part].is_call()
            && let Ok(traced) = self.compiler.build(step, source, Target::TracedProbes, cancel)?
            && let Err(Crash::Panic { place: found, callers: calls, .. }) =
                Child::start(traced, step.time_limit, true, cancel)?
                    .call(part, args, cancel)?
                    .result
        {
            *place = found;
            callers.extend(calls.into_iter().filter(|_| step.shows_callers));
        }
        Ok(())
    }
}

fn is_stopped_by_printing(step: &Step, finding: &Finding) -> bool {
    let Finding::Failed(failure) = finding else { return false };
    // A program's printing is its answer, and cannot be switched off.
    step.parts()[failure.part].is_call()
        && matches!(failure.fatal(), Some((_, Crash::TooMuchOutput | Crash::Timeout { .. })))
        && failure.cases.iter().any(|case| !case.answer.printed.is_empty())
}
