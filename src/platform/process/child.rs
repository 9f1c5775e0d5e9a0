//! A running child: its input, its output, and the limits on both.

use std::collections::VecDeque;
use std::io::{self, PipeReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::deadline::Deadline;
use super::group::ProcessGroup;
use super::parallel::in_thread;
use crate::platform::files::{Scratch, disk_usage};

/// The most bytes that a child may write for one answer, by default.
pub const MAX_OUTPUT: usize = 1 << 20;
/// The most bytes that a child may keep in its own folder.
pub const MAX_DISK: u64 = 64 << 20;
const TICK: Duration = Duration::from_millis(10);
const PAUSE: Duration = Duration::from_millis(1);

/// Asked often during long work, on any thread. Once the work is no longer wanted, it gives `true`.
pub type Cancel<'a> = &'a (dyn Fn() -> bool + Sync);

/// Why a child will write no more. Except after `Cancelled`, it has been ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stopped {
    Exited(ExitStatus),
    Timeout {
        limit: Duration,
        /// Whether it had all of that on a processor, so that a busy machine is not the cause.
        was_running: bool,
    },
    TooMuchOutput,
    TooMuchDisk,
    Cancelled,
}

/// What happens to a child's standard error.
#[derive(Clone, Copy, PartialEq)]
pub enum Stderr {
    /// It joins standard output.
    Merged,
    /// It is kept apart, and counts towards the limit on output.
    Separate,
    /// It is kept apart, but only its end is kept.
    Tail,
}

/// Some bytes of output, and whether they are from standard error.
type Chunk = (bool, Vec<u8>);

/// A child and all that it starts. Ctrl-C does not reach them, and dropping this ends them all.
///
/// On Linux, the child is also killed when the thread that started it ends.
pub struct Process {
    pub max_output: usize,
    /// A folder of its own. Its size is limited, and it is removed with the child.
    pub folder: Option<Scratch>,
    folder_measured: Instant,
    child: Child,
    group: ProcessGroup,
    /// A thread writes the input, because a full pipe must not stop the clock.
    input: Option<Sender<Chunk>>,
    output: Receiver<Chunk>,
    /// How many chunks have come since the last input.
    chunks: Arc<AtomicUsize>,
    stdout: VecDeque<u8>,
    stderr: Vec<u8>,
    stderr_mode: Stderr,
    /// These two count from the last call of `set_timeout`.
    deadline: Deadline,
    bytes_read: usize,
}

impl Process {
    /// Starts `command`, which has the time `limit` for its first answer.
    pub fn spawn(mut command: Command, stderr: Stderr, limit: Duration) -> io::Result<Process> {
        let (sender, output) = mpsc::sync_channel(64);
        let chunks = Arc::new(AtomicUsize::new(0));
        let listen = |is_stderr| -> io::Result<_> {
            let (reader, writer) = io::pipe()?;
            let sender = sender.clone();
            let chunks = chunks.clone();
            in_thread(move || forward(reader, is_stderr, &sender, &chunks));
            Ok(writer)
        };
        let stdout = listen(false)?;
        command.stderr(if stderr == Stderr::Merged { stdout.try_clone()? } else { listen(true)? });
        let (mut child, group) = ProcessGroup::spawn(command.stdin(Stdio::piped()).stdout(stdout))?;

        let (input, unsent) = mpsc::channel::<Chunk>();
        let mut stdin = child.stdin.take().expect("it is a pipe");
        in_thread(move || _ = unsent.iter().try_for_each(|(_, bytes)| stdin.write_all(&bytes)));
        Ok(Process {
            max_output: MAX_OUTPUT,
            folder: None,
            folder_measured: Instant::now(),
            child,
            group,
            input: Some(input),
            output,
            chunks,
            stdout: VecDeque::new(),
            stderr: Vec::new(),
            stderr_mode: stderr,
            deadline: Deadline::new(limit),
            bytes_read: 0,
        })
    }

    /// Writes to its input, and does not wait. If the child has gone, the next read says so.
    pub fn send(&self, text: &str) {
        self.chunks.store(0, Relaxed);
        if let Some(input) = &self.input {
            let _ = input.send((false, text.into()));
        }
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// Starts the limits again: from now, the child has this time and `max_output` bytes.
    pub fn set_timeout(&mut self, limit: Duration) {
        self.deadline = Deadline::new(limit);
        self.bytes_read = 0;
    }

    /// The next piece of its standard output, up to and including one of the bytes in `ends`.
    pub fn read_until(&mut self, ends: &[u8], cancel: Cancel) -> Result<String, Stopped> {
        let mut searched = 0;
        loop {
            if let Some(index) = self.stdout.range(searched..).position(|byte| ends.contains(byte))
            {
                let line: Vec<u8> = self.stdout.drain(..=searched + index).collect();
                self.bytes_read += line.len();
                return Ok(String::from_utf8_lossy(&line).into_owned());
            }
            searched = self.stdout.len();
            self.receive(cancel)?;
        }
    }

    /// Waits until it has ended, or has gone past a limit.
    pub fn wait(&mut self, cancel: Cancel) -> Stopped {
        loop {
            if let Err(stopped) = self.receive(cancel) {
                return stopped;
            }
        }
    }

    /// Takes the standard output that has come and has not been read. Lines end in `\n`.
    pub fn take_stdout(&mut self) -> String {
        to_text(&Vec::from(std::mem::take(&mut self.stdout)))
    }

    /// The same, for standard error.
    pub fn take_stderr(&mut self) -> String {
        to_text(&std::mem::take(&mut self.stderr))
    }

    /// The processor time that the child has used. On macOS it is zero.
    pub fn cpu_time(&self) -> Duration {
        self.group.cpu_time()
    }

    /// Waits a moment for more output.
    fn receive(&mut self, cancel: Cancel) -> Result<(), Stopped> {
        if self.stderr_mode == Stderr::Tail {
            self.stderr.drain(..self.stderr.len().saturating_sub(4096));
        }
        if cancel() {
            return Err(Stopped::Cancelled);
        } else if let Some(stopped) = self.exceeded_limit() {
            self.kill();
            return Err(stopped);
        }
        let start = Instant::now();
        match self.output.recv_timeout(TICK) {
            Ok((false, bytes)) => self.stdout.extend(&bytes),
            Ok((true, bytes)) => self.stderr.extend(&bytes),
            Err(silence) => match (self.child.try_wait(), silence) {
                (Ok(Some(status)), RecvTimeoutError::Disconnected) => {
                    self.kill();
                    return Err(if self.is_folder_full() {
                        Stopped::TooMuchDisk
                    } else {
                        Stopped::Exited(status)
                    });
                }
                // It has ended, but what it started still holds the pipes.
                (Ok(Some(_)), _) => self.kill(),
                _ => thread::sleep(PAUSE / 4),
            },
        }
        self.deadline.waited += start.elapsed().min(5 * TICK);
        Ok(())
    }

    fn exceeded_limit(&mut self) -> Option<Stopped> {
        if self.bytes_read + self.stdout.len() + self.stderr.len() > self.max_output {
            return Some(Stopped::TooMuchOutput);
        }
        if self.folder_measured.elapsed() > 5 * TICK && self.is_folder_full() {
            return Some(Stopped::TooMuchDisk);
        }
        let was_running = self.deadline.missed(&|| self.group.cpu_time())?;
        Some(Stopped::Timeout { limit: self.deadline.limit, was_running })
    }

    fn is_folder_full(&mut self) -> bool {
        self.folder_measured = Instant::now();
        self.folder.as_ref().is_some_and(|folder| disk_usage(&folder.path) >= MAX_DISK)
    }

    fn kill(&mut self) {
        self.group.kill();
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Passes on what comes out of `pipe`, until it closes or nobody listens.
fn forward(mut pipe: PipeReader, is_stderr: bool, to: &SyncSender<Chunk>, chunks: &AtomicUsize) {
    let mut buffer = vec![0; 64 << 10];
    while let Ok(length @ 1..) = pipe.read(&mut buffer)
        && to.send((is_stderr, buffer[..length].to_vec())).is_ok()
    {
        // To wake up for each of thousands of short lines would cost more than the lines do.
        if chunks.fetch_add(1, Relaxed) > 16 && length < 16 << 10 {
            thread::sleep(PAUSE);
        }
    }
}

fn to_text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace("\r\n", "\n")
}
