//! A learner's file, built for the [`CheckKind`] of its step, and ready to answer cases.

use std::time::Duration;

use super::child::Child;
use super::compiler::{Compiler, Executable, Target};
use super::error::{Cancel, JudgeError};
use super::outline::outline;
use super::program::{self, Run};
use super::source::Source;
use crate::course::check::{CheckKind, Crash, Part, ProgramInput, Ran, Response};
use crate::course::syllabus::Step;
use crate::probe::planted::BUG;
use crate::probe::{Args, Value};
use crate::record;

/// Added to a program, so that the library's limit on memory holds even if it imports nothing.
const WITH_LIMITS: &str = "extern crate arraycade as _;";
/// Added to tests, so that their `arraycade` is the one in which bugs can be planted.
const WITH_BUGS: &str = "extern crate arraycade as __real; extern crate self as arraycade; use __real::probe::planted::library::*;";

pub struct Subject {
    source: Source,
    built: Built,
    limit: Duration,
}

enum Built {
    Probes(Child),
    Whole(Executable),
    /// The probes cannot reach into the file, and its outline shows why.
    Nothing,
}

impl Subject {
    /// Compiles `source`. The inner error is what the compiler said.
    pub fn build(
        compiler: &Compiler,
        step: &Step,
        source: &Source,
        cancel: Cancel,
    ) -> Result<Result<Subject, String>, JudgeError> {
        let build = |source: &Source, target| compiler.build(step, source, target, cancel);
        let whole = |target, addition: &str| {
            let mut longer = source.clone();
            longer.0[0].1 += &format!("\n{addition}\n");
            let built = match build(&longer, target)? {
                // The learner must not be shown a line that is not in their file.
                Err(log) if log.contains(addition) => {
                    Err(build(source, target)?.err().unwrap_or(log))
                }
                built => built,
            };
            Ok::<_, JudgeError>(built.map(Built::Whole))
        };
        let first = step.parts().swap_remove(0);
        let has_wrong_outline = || match first.kind {
            CheckKind::Outline(read) => {
                !first.judge(String::new(), Response::bare(Ok(read(&outline(source))))).right()
            }
            _ => false,
        };
        let built = match first.kind {
            CheckKind::Program { .. } => whole(Target::Program, WITH_LIMITS)?,
            CheckKind::Tests => whole(Target::Tests, WITH_BUGS)?,
            CheckKind::Call | CheckKind::Outline(_) => match build(source, Target::Probes)? {
                Ok(probes) => return Subject::start(probes, step, source, cancel).map(Ok),
                Err(_) if has_wrong_outline() && build(source, Target::Tests)?.is_ok() => {
                    Ok(Built::Nothing)
                }
                Err(log) => Err(log),
            },
        };
        Ok(built.map(|built| Subject { source: source.clone(), built, limit: step.time_limit }))
    }

    /// Starts another process of `source`'s probes, which have been compiled before.
    pub fn start(
        probes: Executable,
        step: &Step,
        source: &Source,
        cancel: Cancel,
    ) -> Result<Subject, JudgeError> {
        let built = Built::Probes(Child::start(probes, step.time_limit, false, cancel)?);
        Ok(Subject { source: source.clone(), built, limit: step.time_limit })
    }

    /// The process that serves the probes, if the step has any.
    pub fn child(&mut self) -> Option<&mut Child> {
        if let Built::Probes(child) = &mut self.built { Some(child) } else { None }
    }

    pub fn can_answer(&self, part: &Part) -> bool {
        !part.is_call() || matches!(self.built, Built::Probes(_))
    }

    /// Answers one case of `part`, which has this `index` in its step.
    pub fn call(
        &mut self,
        index: usize,
        part: &Part,
        args: &str,
        cancel: Cancel,
    ) -> Result<Response, JudgeError> {
        match (part.kind, &mut self.built) {
            (CheckKind::Outline(read), _) => Ok(Response::bare(Ok(read(&outline(&self.source))))),
            (CheckKind::Call, Built::Probes(child)) => child.call(index, args, cancel),
            (CheckKind::Program { script, read }, Built::Whole(executable)) => {
                let script = script(&mut Args::new(args)).map_err(|_| JudgeError::DoesNotStart)?;
                let run = program::run(executable.command(), &script, self.limit, cancel)?;
                Ok(answer(run, |ran| Ok(read(&script, &ran))))
            }
            (CheckKind::Tests, Built::Whole(executable)) => {
                let mut command = executable.command();
                command.env(BUG, args).env_remove("RUST_TEST_NOCAPTURE");
                let script = ProgramInput::command(&["--format=pretty", "--color=never"]);
                Ok(answer(program::run(command, &script, self.limit, cancel)?, tested))
            }
            _ => Err(JudgeError::DoesNotStart),
        }
    }
}

fn answer(run: Run, read: impl Fn(Ran) -> Result<Value, Crash>) -> Response {
    let notes = Vec::from_iter(run.hung_after.map(|input| record!(hung_after { input })));
    Response { result: run.result.and_then(read), printed: run.remarks, notes }
}

/// Reads what the standard test harness has printed.
fn tested(ran: Ran) -> Result<Value, Crash> {
    if !ran.stdout.contains("\ntest result: ") {
        return Err(Crash::Exit(format!("exit status: {}", ran.code)));
    }
    let list = ran.stdout.split("\nfailures:").next().unwrap_or_default();
    let [passed, failed] = [" ... ok", " ... FAILED"].map(|verdict| {
        let names =
            list.lines().filter_map(|line| line.strip_prefix("test ")?.strip_suffix(verdict));
        let mut names = Vec::from_iter(names.map(|name| name.trim_end_matches(" - should panic")));
        names.sort();
        names
    });
    Ok(record!(tested { passed: passed.len(), failed }).into())
}
