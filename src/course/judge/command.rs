//! Running a whole program, within limits.

use std::io::{Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use super::deadline::Deadline;
use super::error::{Cancel, JudgeError};
use crate::platform::process::Tree;

/// The most that is read from each stream. A program that writes on finds its pipe closed.
const MAX_BYTES: u64 = 4 << 20;

/// What a program did.
pub struct Finished {
    /// `None` if it ran out of time.
    pub status: Option<ExitStatus>,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    pub fn succeeded(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }
}

/// Runs `command` on `input` for at most `limit`, and then ends all that it started.
pub fn run(
    command: &mut Command,
    input: &[u8],
    limit: Duration,
    cancel: Cancel,
) -> Result<Finished, JudgeError> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = Tree::spawn(command)?;
    let child = &mut process.root;
    let (stdin, input) = (child.stdin.take(), input.to_vec());
    std::thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(&input)));
    let streams = [collect(child.stdout.take()), collect(child.stderr.take())];

    let (start, deadline) = (Instant::now(), Deadline::new(&process, limit));
    let mut status = Ok(None);
    while matches!(status, Ok(None)) && deadline.missed(&process, start.elapsed()).is_none() {
        std::thread::sleep(Duration::from_millis(1));
        status = if cancel() {
            Err(JudgeError::Cancelled)
        } else {
            process.root.try_wait().map_err(JudgeError::Io)
        };
    }
    process.kill();
    // A process that has left the group may hold a pipe open for ever.
    let [stdout, stderr] =
        streams.map(|text| text.recv_timeout(Duration::from_secs(5)).unwrap_or_default());
    Ok(Finished { status: status?, stdout, stderr })
}

fn collect(stream: Option<impl Read + Send + 'static>) -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut bytes = Vec::new();
        let _ = stream.map(|stream| stream.take(MAX_BYTES).read_to_end(&mut bytes));
        sender.send(String::from_utf8_lossy(&bytes).replace("\r\n", "\n"))
    });
    receiver
}
