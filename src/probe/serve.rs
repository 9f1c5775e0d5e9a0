//! The `main` of the child process: it answers requests until its parent goes away.

use std::backtrace::Backtrace;
use std::io::{self, BufRead};
use std::panic::{self, PanicHookInfo};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, OnceLock};
use std::thread;

use super::Probe;
use super::args::Args;
use super::wire::{Kind, send, unescape};
use crate::platform::process::kill_own_tree;

/// When this variable is set, a panic inside a library is traced back to the learner's line.
pub const BACKTRACE: &str = "ARRAYCADE_BACKTRACE";

static LINES: OnceLock<Mutex<Receiver<String>>> = OnceLock::new();
static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

/// Serves `probes`, which call into the exercise at the path `file`.
pub fn serve(file: &'static str, probes: &'static [Probe]) {
    panic::set_hook(Box::new(move |info| {
        if let Ok(mut last) = LAST_PANIC.lock() {
            *last = format!("{}\n{}", place(file, info), message(info));
        }
    }));
    let (sender, receiver) = mpsc::channel();
    LINES.get_or_init(|| Mutex::new(receiver));

    // This thread keeps stdin locked, so the learner's code cannot eat a request. It also sees
    // the pipe close when the parent dies, however busy that code is.
    let lines = io::stdin().lock().lines();
    let worker = thread::Builder::new().stack_size(16 << 20);
    if worker.spawn(|| answer_requests(probes)).is_ok() {
        for line in lines.map_while(Result::ok) {
            let _ = sender.send(unescape(&line));
        }
    }
    kill_own_tree()
}

fn answer_requests(probes: &[Probe]) {
    send(Kind::Ready, "");
    loop {
        let request = next_line();
        let (part, args) = request.split_once(' ').unwrap_or_default();
        let Some(probe) = part.parse().ok().and_then(|part: usize| probes.get(part)) else {
            continue;
        };
        match panic::catch_unwind(|| probe(&mut Args::new(args))) {
            Ok(Ok(text) | Err(text)) => send(Kind::Value, &text),
            Err(_) => {
                send(Kind::Panic, &LAST_PANIC.lock().map(|last| last.clone()).unwrap_or_default())
            }
        }
    }
}

/// Waits for the parent's next line.
pub fn next_line() -> String {
    let line = LINES.get().and_then(|lines| lines.lock().ok()?.recv().ok());
    line.unwrap_or_default()
}

/// `file:line:column` in the learner's file, or nothing if the panic came from elsewhere.
fn place(file: &str, info: &PanicHookInfo) -> String {
    if let Some(location) = info.location().filter(|location| location.file() == file) {
        return location.to_string();
    }
    if std::env::var_os(BACKTRACE).is_none() {
        return String::new();
    }
    let frames = Backtrace::force_capture().to_string().replace('\\', "/");
    let frame = frames.find(file).and_then(|start| frames[start..].lines().next());
    frame.unwrap_or_default().to_string()
}

fn message<'a>(info: &'a PanicHookInfo) -> &'a str {
    let payload = info.payload();
    let text = payload.downcast_ref::<String>().map(String::as_str);
    text.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message")
}
