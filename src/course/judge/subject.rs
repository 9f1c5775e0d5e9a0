//! A learner's file, built for the [`CheckKind`] of its step, and ready to answer cases.

use super::compiler::{Compiler, Target};
use super::error::{BuildError, JudgeError};
use super::executable::Executable;
use super::outline::outline;
use super::program;
use super::server::ProbeServer;
use super::source::Source;
use crate::course::check::{CheckKind, Crash, Part, ProgramInput, Ran, Response};
use crate::course::syllabus::Step;
use crate::platform::process::Cancel;
use crate::probe::planted::BUG;
use crate::probe::{Args, Value};
use crate::record;

pub struct Subject {
    pub step: Step,
    pub source: Source,
    pub parts: Vec<Part>,
    built: Built,
}

enum Built {
    Probes(Box<ProbeServer>),
    /// A program, or tests.
    Whole(Executable),
    /// The probes cannot reach into the file, and its outline shows why.
    Nothing,
}

impl Subject {
    pub fn build(
        compiler: &Compiler,
        step: &Step,
        source: &Source,
        cancel: Cancel,
    ) -> Result<Subject, BuildError> {
        let build = |target| compiler.build(step, source, target, cancel);
        let parts = step.parts();
        let has_wrong_outline = || {
            matches!(step.kind(), CheckKind::Outline(read)
                if !parts[0].judge(String::new(), Response::bare(Ok(read(&outline(source))))).right())
        };
        let built = match step.kind() {
            CheckKind::Program { .. } => Built::Whole(build(Target::Program)?),
            CheckKind::Tests => Built::Whole(build(Target::TestsWithBugs)?),
            CheckKind::Call | CheckKind::Outline(_) => match build(Target::Probes) {
                Err(BuildError::Rejected(_))
                    if has_wrong_outline() && build(Target::Tests).is_ok() =>
                {
                    Built::Nothing
                }
                probes => return Ok(Subject::start(probes?, step, source, cancel)?),
            },
        };
        Ok(Subject { step: *step, source: source.clone(), parts, built })
    }

    /// Starts another process of `source`'s probes, which have been compiled before.
    pub fn start(
        probes: Executable,
        step: &Step,
        source: &Source,
        cancel: Cancel,
    ) -> Result<Subject, JudgeError> {
        let built =
            Built::Probes(ProbeServer::start(probes, step.time_limit, false, cancel)?.into());
        Ok(Subject { step: *step, source: source.clone(), parts: step.parts(), built })
    }

    /// The process that serves the probe of this `part`, if it has one.
    pub fn server(&mut self, part: usize) -> Option<&mut ProbeServer> {
        match &mut self.built {
            Built::Probes(server) if self.parts[part].is_call() => Some(server),
            _ => None,
        }
    }

    pub fn can_answer(&self, part: &Part) -> bool {
        !part.is_call() || matches!(self.built, Built::Probes(_))
    }

    /// Answers one case of the part with this index.
    pub fn call(
        &mut self,
        part: usize,
        args: &str,
        cancel: Cancel,
    ) -> Result<Response, JudgeError> {
        let limit = self.step.time_limit;
        match (self.parts[part].kind, &mut self.built) {
            (CheckKind::Outline(read), _) => Ok(Response::bare(Ok(read(&outline(&self.source))))),
            (CheckKind::Call, Built::Probes(server)) => server.call(part, args, cancel),
            (CheckKind::Program { script, read }, Built::Whole(executable)) => {
                let input = script(&mut Args::new(args))?;
                program::run(executable, None, &input, limit, cancel, &|ran| Ok(read(&input, &ran)))
            }
            (CheckKind::Tests, Built::Whole(executable)) => {
                let input = ProgramInput::command(&["--format=pretty", "--color=never"]);
                program::run(executable, Some((BUG, args)), &input, limit, cancel, &tested)
            }
            _ => Err(message!(judge_does_not_start).into()),
        }
    }

    /// Finds the learner's line behind a panic that came from a library, by making the call again
    /// in a build that knows its line numbers.
    pub fn locate_panic(
        &self,
        compiler: &Compiler,
        part: usize,
        args: &str,
        response: &mut Response,
        cancel: Cancel,
    ) -> Result<(), JudgeError> {
        let Subject { step, source, .. } = self;
        if let Err(Crash::Panic { place, callers, .. }) = &mut response.result
            && (place.is_none() || step.shows_callers)
            && self.parts[part].is_call()
            && let Ok(probes) = compiler.build(step, source, Target::ProbesWithBacktraces, cancel)
            && let Err(Crash::Panic { place: found, callers: calls, .. }) =
                ProbeServer::start(probes, step.time_limit, true, cancel)?
                    .call(part, args, cancel)?
                    .result
        {
            *place = found;
            callers.extend(calls.into_iter().filter(|_| step.shows_callers));
        }
        // A build that was cancelled must not leave a report without its line in the cache.
        if cancel() { Err(JudgeError::Cancelled) } else { Ok(()) }
    }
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
        let mut names: Vec<&str> =
            names.map(|name| name.trim_end_matches(" - should panic")).collect();
        names.sort_unstable();
        names
    });
    Ok(record!(tested { passed: passed.len(), failed }).into())
}
