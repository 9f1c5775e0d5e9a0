//! Our side of the child process that holds a learner's code and serves its probes.

use std::ffi::OsString;
use std::time::Duration;

use super::crash;
use super::error::JudgeError;
use super::executable::Executable;
use crate::course::check::{Crash, Location, Response};
use crate::platform::process::{Cancel, Process, Stderr};
use crate::probe::wire::{Kind, MARKER, escape, receive};
use crate::probe::{BACKTRACE, Record, Value};

/// A virus scanner may hold a new program back for a long time.
const START_LIMIT: Duration = Duration::from_secs(30);

/// What a running call does next.
pub enum Activity {
    Done(Result<Value, Crash>),
    Notes(Record),
    /// A live program wants a line.
    Reads,
    /// A live program wrote this.
    Writes(String),
}

pub struct ProbeServer {
    pub(super) process: Process,
    /// How long one call may take.
    limit: Duration,
    _executable: Executable,
}

impl ProbeServer {
    pub fn start(
        executable: Executable,
        limit: Duration,
        with_backtraces: bool,
        cancel: Cancel,
    ) -> Result<ProbeServer, JudgeError> {
        let variable = with_backtraces.then_some((BACKTRACE, "1"));
        let process =
            executable.spawn(&|command| _ = command.envs(variable), Stderr::Merged, START_LIMIT)?;
        let mut server = ProbeServer { process, limit: START_LIMIT, _executable: executable };
        server.answer(cancel)?.result.map_err(|_| message!(judge_does_not_start))?;
        server.limit = limit;
        Ok(server)
    }

    /// Starts a program that has its own `main`. Its whole run counts as one call.
    pub fn of_program(
        executable: Executable,
        args: &[OsString],
        limit: Duration,
    ) -> Result<ProbeServer, JudgeError> {
        let process = executable.spawn(&|command| _ = command.args(args), Stderr::Merged, limit)?;
        Ok(ProbeServer { process, limit, _executable: executable })
    }

    /// Gives such a program a line. An empty one ends its input, and then the result is `false`.
    pub fn feed(&mut self, line: &str) -> bool {
        self.process.send(line);
        if line.is_empty() {
            self.process.close_input();
        }
        !line.is_empty()
    }

    /// Sends many calls of one part at once. Each will get an answer, in order.
    pub fn request(&mut self, part: usize, calls: &[impl AsRef<str>]) {
        let lines = calls.iter().map(|args| format!("{part} {}\n", escape(args.as_ref())));
        self.process.send(&lines.collect::<String>());
    }

    /// Gives a live program the line that it asked for. An empty one is the end of its input.
    pub fn type_in(&mut self, line: &str) {
        self.process.send(&(escape(line) + "\n"));
    }

    /// Makes one call and waits for it.
    pub fn call(
        &mut self,
        part: usize,
        args: &str,
        cancel: Cancel,
    ) -> Result<Response, JudgeError> {
        self.request(part, &[args]);
        self.answer(cancel)
    }

    /// Waits for the end of the oldest call.
    pub fn answer(&mut self, cancel: Cancel) -> Result<Response, JudgeError> {
        let mut printed = String::new();
        let mut notes = Vec::new();
        loop {
            let (text, activity) = self.activity(cancel)?;
            printed += &text;
            match activity {
                Activity::Done(result) => return Ok(Response { result, printed, notes }),
                Activity::Notes(note) => notes.push(note),
                Activity::Reads | Activity::Writes(_) => {}
            }
        }
    }

    /// Waits for what the oldest call does next, and returns it with what the code printed first.
    pub fn activity(&mut self, cancel: Cancel) -> Result<(String, Activity), JudgeError> {
        self.process.set_timeout(self.limit);
        let mut printed = String::new();
        loop {
            let line = match self.process.read_until(b"\n", cancel) {
                Ok(line) => line,
                Err(stopped) => {
                    printed += &self.process.take_stdout();
                    let (crash, printed) = crash::explain(stopped, &printed)?;
                    return Ok((printed.to_string(), Activity::Done(Err(crash))));
                }
            };
            let (own, message) = line.split_once(MARKER).unwrap_or((&line, ""));
            printed += own;
            let activity = match receive(message) {
                None => continue,
                Some((Kind::Panic, Value::Record(record))) => Activity::Done(Err(panic(&record))),
                Some((Kind::Fault, _)) => return Err(message!(judge_no_scratch_folder).into()),
                Some((Kind::Note, Value::Record(note))) => Activity::Notes(note),
                Some((Kind::Read, _)) => Activity::Reads,
                Some((Kind::Write, Value::Text(text))) => Activity::Writes(text),
                Some((_, value)) => Activity::Done(Ok(value)),
            };
            return Ok((printed, activity));
        }
    }
}

fn panic(record: &Record) -> Crash {
    let frames = record.get("callers").map_or(&[][..], Value::items);
    let location = |frame: &Value| match frame {
        Value::Record(frame) => Location::of(frame),
        _ => None,
    };
    Crash::Panic {
        message: record.get("message").map_or("", Value::text).to_string(),
        place: Location::of(record),
        callers: frames.iter().filter_map(location).collect(),
    }
}
