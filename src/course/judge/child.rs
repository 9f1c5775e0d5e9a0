//! The child process that holds a learner's code and serves its probes.

use std::io::{self, BufRead, BufReader, PipeReader, Read, Write};
use std::process::Stdio;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::time::{Duration, Instant};

use super::compiler::Executable;
use super::deadline::Deadline;
use super::error::{Cancel, JudgeError};
use crate::course::check::{Crash, Location, Response};
use crate::platform::process::Tree;
use crate::probe::wire::{Kind, MARKER, escape, receive};
use crate::probe::{BACKTRACE, Record, Value};

/// The most bytes that one call may print.
pub const MAX_OUTPUT: usize = 1 << 20;
/// A virus scanner may hold a new program back for a long while.
const START_UP: Duration = Duration::from_secs(30);

/// What a running call does next.
pub enum Activity {
    Done(Result<Value, Crash>),
    Notes(Record),
    /// A live program wants a line.
    Reads,
    /// A live program wrote this.
    Writes(String),
}

/// What the learner's code printed, and what it did then. `None` if the child has gone.
type Heard = (String, Option<Activity>);

/// A running child. Dropping it ends the child and all that it started.
pub struct Child {
    pub(super) process: Tree,
    /// Text for the child's input. A thread writes it, since a full pipe must not hold up the clock.
    requests: Sender<String>,
    heard: Receiver<Heard>,
    /// How many calls have been sent and not yet answered.
    due: Arc<AtomicUsize>,
    /// How long one call may take.
    limit: Duration,
    _executable: Executable,
}

impl Child {
    pub fn start(
        executable: Executable,
        limit: Duration,
        traced: bool,
        cancel: Cancel,
    ) -> Result<Child, JudgeError> {
        let (reader, writer) = io::pipe()?;
        let mut command = executable.command();
        command.stdin(Stdio::piped()).stdout(writer.try_clone()?).stderr(writer);
        let mut process = Tree::spawn(command.envs(traced.then_some((BACKTRACE, "1"))))?;
        // The command holds the pipe's other end, which must close for us to see the child go.
        drop(command);
        let mut stdin = process.root.stdin.take().ok_or(JudgeError::DoesNotStart)?;
        let (requests, unsent) = mpsc::channel::<String>();
        std::thread::spawn(move || {
            unsent.iter().try_for_each(|text| stdin.write_all(text.as_bytes()))
        });
        let ((sender, heard), due) = (mpsc::sync_channel(4096), Arc::new(AtomicUsize::new(1)));
        let shared = due.clone();
        std::thread::spawn(move || listen(reader, &sender, &shared));

        let mut child =
            Child { process, requests, heard, due, limit: START_UP, _executable: executable };
        child.answer(cancel)?.result.map_err(|_| JudgeError::DoesNotStart)?;
        child.limit = limit;
        Ok(child)
    }

    /// Sends many calls of one part at once. Each will get an answer, in order.
    pub fn request(&mut self, part: usize, calls: &[impl AsRef<str>]) {
        let lines = calls.iter().map(|args| format!("{part} {}\n", escape(args.as_ref())));
        self.due.fetch_add(calls.len(), Relaxed);
        // If the child is gone, the next answer will say so.
        let _ = self.requests.send(lines.collect());
    }

    /// Gives a live program the line it asked for. An empty one is the end of its input.
    pub fn type_in(&mut self, line: &str) {
        let _ = self.requests.send(escape(line) + "\n");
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
        let (mut printed, mut notes) = (String::new(), Vec::new());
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

    /// Waits for what the oldest call does next, and returns it with what it printed first.
    pub fn activity(&mut self, cancel: Cancel) -> Result<(String, Activity), JudgeError> {
        match self.hear(cancel)? {
            (printed, None) => Ok(self.post_mortem(&printed)),
            (printed, Some(activity)) => {
                if let Activity::Done(Err(Crash::Timeout { .. } | Crash::TooMuchOutput)) = activity
                {
                    self.process.kill();
                }
                Ok((printed, activity))
            }
        }
    }

    /// The next thing from the child, unless its time runs out.
    fn hear(&mut self, cancel: Cancel) -> Result<Heard, JudgeError> {
        const TICK: Duration = Duration::from_millis(20);
        // Ticks are counted, so that time spent suspended or asleep is not held against the code.
        let (mut waited, mut deadline) = (Duration::ZERO, None);
        loop {
            match self.heard.recv_timeout(TICK) {
                Ok(heard) => return Ok(heard),
                Err(RecvTimeoutError::Disconnected) => return Ok((String::new(), None)),
                Err(_) if cancel() => return Err(JudgeError::Cancelled),
                // A child that has ended may have left its own children holding the pipe.
                Err(_) if self.process.root.try_wait()?.is_some() => self.process.kill(),
                Err(_) => {}
            }
            // Nearly every answer comes within the first tick, and is spared asking the system.
            let deadline = deadline.get_or_insert_with(|| Deadline::new(&self.process, self.limit));
            waited += TICK;
            if let Some(crash) = deadline.missed(&self.process, waited) {
                return Ok((String::new(), Some(Activity::Done(Err(crash)))));
            }
        }
    }

    /// What the child printed apart from the runtime's last words, and why it ended.
    fn post_mortem(&mut self, printed: &str) -> (String, Activity) {
        let start = Instant::now();
        while matches!(self.process.root.try_wait(), Ok(None)) && start.elapsed().as_secs() < 1 {
            std::thread::sleep(Duration::from_millis(1));
        }
        self.process.kill();
        let before =
            |words| Some(printed[..printed.rfind(words)?].rsplit_once('\n').unwrap_or_default().0);
        let (own, crash) =
            match (before("has overflowed its stack"), before("memory allocation of ")) {
                (Some(own), _) => (own, Crash::StackOverflow),
                (_, Some(own)) => (own, Crash::OutOfMemory),
                _ => (
                    printed,
                    Crash::Exit(
                        self.process.root.wait().map_or(String::new(), |status| status.to_string()),
                    ),
                ),
            };
        (own.to_string(), Activity::Done(Err(crash)))
    }
}

/// Sorts the child's output into messages and the learner's own printing.
fn listen(pipe: PipeReader, sender: &SyncSender<Heard>, due: &AtomicUsize) {
    let mut reader = BufReader::with_capacity(64 << 10, pipe);
    let (mut printed, mut bytes) = (String::new(), Vec::new());
    let last = loop {
        bytes.clear();
        // Being woken for each of thousands of answers would cost more than the answers do.
        if reader.buffer().is_empty() && due.load(Relaxed) > 16 {
            std::thread::sleep(Duration::from_millis(1));
        }
        if !matches!(
            (&mut reader).take(MAX_OUTPUT as u64 + 1).read_until(b'\n', &mut bytes),
            Ok(1..)
        ) {
            break None;
        }
        let line = String::from_utf8_lossy(&bytes);
        let (own, message) = line.split_once(MARKER).unwrap_or((&line, ""));
        printed.push_str(own);
        if printed.len() > MAX_OUTPUT {
            break Some(Activity::Done(Err(Crash::TooMuchOutput)));
        }
        let activity = match receive(message) {
            None => continue,
            Some((Kind::Panic, Value::Record(panic))) => {
                let message = panic.get("message").map_or("", Value::text).to_string();
                let frames = panic.get("callers").map_or(&[][..], Value::items).iter();
                let place = |frame: &Value| {
                    if let Value::Record(frame) = frame { Location::of(frame) } else { None }
                };
                let callers = frames.filter_map(place).collect();
                Activity::Done(Err(Crash::Panic { message, place: Location::of(&panic), callers }))
            }
            Some((Kind::Note, Value::Record(note))) => Activity::Notes(note),
            Some((Kind::Read, _)) => Activity::Reads,
            Some((Kind::Write, Value::Text(text))) => Activity::Writes(text),
            Some((_, value)) => Activity::Done(Ok(value)),
        };
        if let Activity::Done(_) = activity {
            due.fetch_sub(1, Relaxed);
        }
        if sender.send((std::mem::take(&mut printed), Some(activity))).is_err() {
            return;
        }
    };
    let _ = sender.send((printed, last));
}
