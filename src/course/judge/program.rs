//! Running a learner's program on a script, as a shell or another program would.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::child::MAX_OUTPUT;
use super::deadline::Deadline;
use super::error::{Cancel, JudgeError};
use crate::course::check::{Crash, Location, ProgramInput, Ran};
use crate::platform::process::{Tree, end_with_parent};

const TICK: Duration = Duration::from_millis(5);
const STDOUT: usize = 0;
const STDERR: usize = 1;

/// How a run went.
pub struct Run {
    pub result: Result<Ran, Crash>,
    /// What it wrote on stderr, apart from the runtime's last words.
    pub remarks: String,
    /// The piece of input after which it hung, unless that was the end of the input.
    pub hung_after: Option<String>,
}

/// Runs `command` on `script`. It has the time `limit` for each answer, and again for its exit.
pub fn run(
    mut command: Command,
    script: &ProgramInput,
    limit: Duration,
    cancel: Cancel,
) -> Result<Run, JudgeError> {
    let (mut program, keyboard) = Program::start(command.args(&script.args), limit, cancel)?;
    let (mut crash, mut last, mut questions) = (None, None, 0);
    for (text, is_question) in &script.input {
        let _ = keyboard.send(text.clone()); // if the program has gone, the wait will notice
        (last, questions) = (Some(text.clone()), questions + usize::from(*is_question));
        let answers = |stdout: &str| stdout.lines().filter(|line| (script.is_answer)(line)).count();
        crash = program.wait(&|stdout| answers(stdout) >= questions)?;
        if crash.is_some() {
            break;
        }
    }
    if script.input_ends && crash.is_none() {
        drop(keyboard);
        last = None;
    }
    if crash.is_none() {
        crash = program.wait(&|_| false)?;
    }

    let status = program.process.root.try_wait()?;
    let [stdout, stderr] = program.written.clone();
    let (remarks, last_words) = last_words(&stderr);
    let hung_after = last.filter(|_| matches!(crash, Some(Crash::Timeout { .. })));
    let result = match (crash, status.and_then(|status| status.code()), last_words) {
        (Some(crash), ..) => Err(crash),
        (_, code, Some(crash)) if code != Some(0) => Err(crash),
        (_, Some(code), _) => Ok(Ran { code, stdout, stderr: stderr.clone() }),
        _ => Err(Crash::Exit(status.map_or(String::new(), |status| status.to_string()))),
    };
    Ok(Run { result, remarks: remarks.to_string(), hung_after })
}

/// A running program. Dropping it ends the program and all that it started.
struct Program<'a> {
    process: Tree,
    /// Each line that it writes, with the number of its stream.
    lines: Receiver<(usize, String)>,
    written: [String; 2],
    limit: Duration,
    cancel: Cancel<'a>,
}

impl<'a> Program<'a> {
    /// Also returns the way to its stdin, which closes when that is dropped.
    fn start(
        command: &mut Command,
        limit: Duration,
        cancel: Cancel<'a>,
    ) -> Result<(Self, Sender<String>), JudgeError> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = Tree::spawn(end_with_parent(command))?;
        let (sender, lines) = mpsc::channel();
        listen(process.root.stdout.take(), STDOUT, sender.clone());
        listen(process.root.stderr.take(), STDERR, sender);
        let (keyboard, typed) = mpsc::channel::<String>();
        if let Some(mut stdin) = process.root.stdin.take() {
            thread::spawn(move || {
                typed.iter().try_for_each(|text| stdin.write_all(text.as_bytes()))
            });
        }
        Ok((Program { process, lines, written: Default::default(), limit, cancel }, keyboard))
    }

    /// Waits until its stdout is `enough`, or it has exited.
    fn wait(&mut self, enough: &dyn Fn(&str) -> bool) -> Result<Option<Crash>, JudgeError> {
        // Ticks are counted, so that time spent suspended or asleep is not held against the code.
        let (mut waited, deadline) = (Duration::ZERO, Deadline::new(&self.process, self.limit));
        while !enough(&self.written[STDOUT]) {
            let mut is_closed = false;
            match self.lines.recv_timeout(TICK) {
                Ok(first) => {
                    thread::sleep(TICK / 5); // a flood of lines is taken in batches
                    waited += TICK / 5;
                    for (stream, line) in [first].into_iter().chain(self.lines.try_iter()) {
                        self.written[stream] += &line;
                    }
                }
                Err(RecvTimeoutError::Timeout) => waited += TICK,
                Err(RecvTimeoutError::Disconnected) => is_closed = true,
            }
            if self.written.iter().any(|text| text.len() > MAX_OUTPUT) {
                return Ok(Some(Crash::TooMuchOutput));
            }
            match (self.process.root.try_wait()?, is_closed) {
                (Some(_), true) => break,
                // What it started may still hold the pipes.
                (Some(_), false) => self.process.kill(),
                (None, true) => {
                    thread::sleep(TICK);
                    waited += TICK;
                }
                (None, false) => {}
            }
            if (self.cancel)() {
                return Err(JudgeError::Cancelled);
            } else if let Some(crash) = deadline.missed(&self.process, waited) {
                return Ok(Some(crash));
            }
        }
        Ok(None)
    }
}

fn listen(
    pipe: Option<impl Read + Send + 'static>,
    stream: usize,
    sender: Sender<(usize, String)>,
) {
    let Some(pipe) = pipe else { return };
    thread::spawn(move || {
        // Twice the limit, since line ends may shrink.
        let (mut reader, mut bytes) =
            (BufReader::new(pipe.take(2 * MAX_OUTPUT as u64 + 2)), Vec::new());
        while reader.read_until(b'\n', &mut bytes).is_ok_and(|length| length > 0) {
            let _ = sender.send((stream, String::from_utf8_lossy(&bytes).replace("\r\n", "\n")));
            bytes.clear();
        }
    });
}

/// Splits stderr into the program's own text, and the crash that Rust's runtime reports after it.
fn last_words(stderr: &str) -> (&str, Option<Crash>) {
    let before = |at: usize| stderr[..at].rsplit_once('\n').unwrap_or_default().0;
    if let Some(at) = stderr.rfind("has overflowed its stack") {
        return (before(at), Some(Crash::StackOverflow));
    } else if let Some(at) = stderr.rfind("memory allocation of ") {
        return (before(at), Some(Crash::OutOfMemory));
    }
    let Some((own, panic)) = stderr.split_once(" panicked at ") else { return (stderr, None) };
    let (spot, message) = panic.split_once(":\n").unwrap_or_default();
    let message = message.split("\nnote: ").next().unwrap_or_default().trim_end().to_string();
    (before(own.len()), Some(Crash::Panic { message, place: place(spot), callers: Vec::new() }))
}

/// Reads `file:line:column`.
fn place(text: &str) -> Option<Location> {
    let mut pieces = text.rsplitn(3, ':');
    let (column, line) = (pieces.next()?.parse().ok()?, pieces.next()?.parse().ok()?);
    Some(Location { file: pieces.next()?.replace('\\', "/"), line, column })
}
