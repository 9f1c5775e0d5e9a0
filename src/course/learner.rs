//! The child process that holds a learner's code.

use std::io::{self, BufRead, BufReader, PipeReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::time::{Duration, Instant};

use super::cache::Scratch;
use super::{Answer, Cancel, Crash, Error};
use crate::platform::process::{isolate, kill_tree, processor_time};
use crate::probe::BACKTRACE;
use crate::probe::wire::{Kind, MARKER, escape, receive};

/// The most bytes that one call may print.
pub const FLOOD: usize = 1 << 20;
/// A virus scanner may hold a new program back for a long while.
const START_UP: Duration = Duration::from_secs(30);

/// What a running call does next.
pub enum Event {
    /// It is over.
    Done(Answer),
    /// A live program wants a line.
    Read,
    /// A live program wrote this.
    Write(String),
}

/// What the learner printed, and the message or the mishap that followed it.
struct Heard(String, Result<(Kind, String), Mishap>);

enum Mishap {
    /// The child is still running, and has to be stopped.
    Runaway(Crash),
    Closed,
}

/// A running child. Dropping it ends the child and all that it started.
pub struct Learner {
    child: Child,
    /// Text for the child's input. A thread writes it, since a full pipe must not hold up the clock.
    requests: Sender<String>,
    heard: Receiver<Heard>,
    /// How long one call may take.
    pub patience: Duration,
    /// What the compiler warned of. It is shown if the check fails.
    pub(super) warnings: String,
    _folder: Scratch,
}

impl Learner {
    /// Starts the program that was compiled in `folder`.
    pub(super) fn start(
        folder: Scratch,
        patience: Duration,
        backtrace: bool,
        cancel: Cancel,
    ) -> Result<Learner, Error> {
        let (reader, writer) = io::pipe()?;
        let mut command = Command::new(folder.0.join("check"));
        command
            .current_dir(&folder.0)
            .stdin(Stdio::piped())
            .stdout(writer.try_clone()?)
            .stderr(writer);
        command.env_remove("RUST_BACKTRACE").envs(backtrace.then_some((BACKTRACE, "1")));
        isolate(&mut command);
        let mut child = command.spawn()?;
        // The command holds the pipe's other end, which must close for us to see the child go.
        drop(command);
        let mut stdin = child.stdin.take().ok_or(io::Error::from(io::ErrorKind::BrokenPipe))?;
        let (requests, unsent) = mpsc::channel::<String>();
        std::thread::spawn(move || {
            unsent.iter().try_for_each(|text| stdin.write_all(text.as_bytes()))
        });
        let (sender, heard) = mpsc::sync_channel(256);
        std::thread::spawn(move || listen(reader, &sender));

        let mut learner = Learner {
            child,
            requests,
            heard,
            patience: START_UP,
            warnings: String::new(),
            _folder: folder,
        };
        if let Err(crash) = learner.answer(cancel)?.result {
            return Err(Error::Setup(format!(
                "the compiled exercise does not start ({crash:?}); try again"
            )));
        }
        learner.patience = patience;
        Ok(learner)
    }

    /// Sends many calls of one part at once. Each will get an answer, in order.
    pub fn request(&mut self, part: usize, calls: &[impl AsRef<str>]) {
        let lines: String =
            calls.iter().map(|args| format!("{part} {}\n", escape(args.as_ref()))).collect();
        // If the child is gone, the next answer will say so.
        let _ = self.requests.send(lines);
    }

    /// Gives a live program the line it asked for. An empty one is the end of its input.
    pub fn type_in(&mut self, line: &str) {
        let _ = self.requests.send(escape(line) + "\n");
    }

    /// Makes one call and waits for it.
    pub fn call(&mut self, part: usize, args: &str, cancel: Cancel) -> Result<Answer, Error> {
        self.request(part, &[args]);
        self.answer(cancel)
    }

    /// Waits for the end of the oldest call.
    pub fn answer(&mut self, cancel: Cancel) -> Result<Answer, Error> {
        loop {
            if let (_, Event::Done(answer)) = self.event(cancel)? {
                return Ok(answer);
            }
        }
    }

    /// Waits for what the oldest call does next. Unless it is done, the text is what it printed first.
    pub fn event(&mut self, cancel: Cancel) -> Result<(String, Event), Error> {
        let done = |result, printed| Ok((String::new(), Event::Done(Answer { result, printed })));
        let Heard(printed, message) = self.hear(cancel)?;
        match message {
            Ok((Kind::Ready | Kind::Value, text)) => done(Ok(text), printed),
            Ok((Kind::Panic, text)) => {
                let (place, message) = text.split_once('\n').unwrap_or_default();
                done(Err(Crash::Panic { place: place.into(), message: message.into() }), printed)
            }
            Ok((Kind::Read, _)) => Ok((printed, Event::Read)),
            Ok((Kind::Write, text)) => Ok((printed, Event::Write(text))),
            Err(Mishap::Runaway(crash)) => {
                kill_tree(&mut self.child);
                done(Err(crash), printed)
            }
            Err(Mishap::Closed) => {
                let (crash, printed) = self.post_mortem(&printed);
                done(Err(crash), printed)
            }
        }
    }

    /// The processor time that the child has used, where the system tells.
    pub(super) fn work(&self) -> Duration {
        processor_time(&self.child)
    }

    /// Whether to give up a wait that began when the child had done this much `work`.
    ///
    /// A child that is at work, but has to share its processor, gets up to three times as long.
    pub(super) fn overdue(
        &self,
        limit: Duration,
        waited: Duration,
        work: Duration,
    ) -> Option<Crash> {
        if waited < limit {
            return None;
        }
        let worked = self.work().saturating_sub(work);
        let is_crowded_out = (waited / 10..limit).contains(&worked) && waited < limit * 3;
        (!is_crowded_out).then_some(Crash::Timeout { limit, was_working: worked >= limit })
    }

    /// The next thing from the child, unless patience runs out.
    fn hear(&mut self, cancel: Cancel) -> Result<Heard, Error> {
        const TICK: Duration = Duration::from_millis(20);
        // Ticks are counted, so that time spent suspended or asleep is not held against the code.
        let (mut waited, mut work) = (Duration::ZERO, Duration::ZERO);
        loop {
            match self.heard.recv_timeout(TICK) {
                Ok(heard) => return Ok(heard),
                Err(RecvTimeoutError::Disconnected) => {
                    return Ok(Heard(String::new(), Err(Mishap::Closed)));
                }
                Err(RecvTimeoutError::Timeout) if cancel() => return Err(Error::Cancelled),
                // A child that has ended may have left its own children holding the pipe.
                Err(RecvTimeoutError::Timeout) if self.child.try_wait()?.is_some() => {
                    kill_tree(&mut self.child)
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
            // Nearly every answer comes within the first tick, and is spared this question.
            if waited.is_zero() {
                work = self.work();
            }
            waited += TICK;
            if let Some(crash) = self.overdue(self.patience, waited, work) {
                return Ok(Heard(String::new(), Err(Mishap::Runaway(crash))));
            }
        }
    }

    /// Why the child ended, and what it printed apart from the runtime's last words.
    fn post_mortem(&mut self, printed: &str) -> (Crash, String) {
        let start = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && start.elapsed() < Duration::from_secs(1)
        {
            std::thread::sleep(Duration::from_millis(1));
        }
        kill_tree(&mut self.child);
        let before = |words| {
            printed.rfind(words).map(|at| printed[..at].rsplit_once('\n').unwrap_or_default().0)
        };
        if let Some(own) = before("has overflowed its stack") {
            return (Crash::StackOverflow, own.to_string());
        }
        if let Some(own) = before("memory allocation of ") {
            return (Crash::OutOfMemory, own.to_string());
        }
        let status = self.child.wait().map(|status| status.to_string());
        (Crash::Exit(status.unwrap_or_default()), printed.to_string())
    }
}

impl Drop for Learner {
    fn drop(&mut self) {
        kill_tree(&mut self.child);
    }
}

/// Sorts the child's output into messages and the learner's own printing.
fn listen(pipe: PipeReader, sender: &SyncSender<Heard>) {
    let mut reader = BufReader::new(pipe);
    let mut printed = String::new();
    let mut bytes = Vec::new();
    let mishap = loop {
        bytes.clear();
        if !matches!((&mut reader).take(FLOOD as u64 + 1).read_until(b'\n', &mut bytes), Ok(1..)) {
            break Mishap::Closed;
        }
        let line = String::from_utf8_lossy(&bytes);
        let (own, message) = line.split_once(MARKER).unwrap_or((&line, ""));
        printed.push_str(own);
        if printed.len() > FLOOD {
            break Mishap::Runaway(Crash::Flood);
        }
        if let Some(message) = receive(message)
            && sender.send(Heard(std::mem::take(&mut printed), Ok(message))).is_err()
        {
            return;
        }
    };
    let _ = sender.send(Heard(printed, Err(mishap)));
}
