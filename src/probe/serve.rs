//! The `main` of the child process: it answers requests until its parent goes away.

use std::backtrace::Backtrace;
use std::fmt::Display;
use std::io::{self, BufRead};
use std::panic::{self, PanicHookInfo};
use std::sync::{Mutex, OnceLock, mpsc};
use std::thread;

use super::args::Args;
use super::value::{Record, Value};
use super::wire::{Kind, send, unescape};
use crate::message::Message;
use crate::record;

/// Turns arguments into a result. An error means that the arguments were unfit.
pub type Probe = fn(&mut Args) -> Result<Value, Message>;

/// When this variable is set, a panic inside a library is traced back to the learner's line.
pub const BACKTRACE: &str = "ARRAYCADE_BACKTRACE";

/// How the paths of the learner's files start.
const EXERCISES: &str = "exercises/";

/// Waits for the parent's next line. Only the child has it.
static NEXT_LINE: OnceLock<Box<dyn Fn() -> Option<String> + Send + Sync>> = OnceLock::new();
static LAST_PANIC: Mutex<Value> = Mutex::new(Value::Unit);

/// Serves `probes`, which call into an exercise.
pub fn serve(probes: &'static [Probe]) {
    panic::set_hook(Box::new(|info| {
        if let Ok(mut last) = LAST_PANIC.lock() {
            *last = describe(info).into();
        }
    }));
    let (sender, receiver) = mpsc::channel();
    let receiver = Mutex::new(receiver);
    NEXT_LINE.get_or_init(|| Box::new(move || receiver.lock().ok()?.recv().ok()));

    // This thread keeps stdin locked, so the learner's code cannot eat a request. It also sees
    // the pipe close when the parent dies, however busy that code is.
    let lines = io::stdin().lock().lines();
    let worker = thread::Builder::new().stack_size(16 << 20);
    if worker.spawn(|| answer_requests(probes)).is_ok() {
        for line in lines.map_while(Result::ok) {
            let _ = sender.send(unescape(&line));
        }
    }
    std::process::exit(1)
}

fn answer_requests(probes: &[Probe]) {
    send(Kind::Result, &Value::Unit);
    loop {
        let request = next_line();
        let (part, args) = request.split_once(' ').unwrap_or_default();
        let Some(probe) = part.parse().ok().and_then(|part: usize| probes.get(part)) else {
            continue;
        };
        match panic::catch_unwind(|| probe(&mut Args::new(args))) {
            Ok(Ok(result)) => send(Kind::Result, &result),
            Ok(Err(_)) => send(Kind::Fault, &Value::Unit),
            Err(_) => {
                send(Kind::Panic, &LAST_PANIC.lock().map_or(Value::Unit, |last| last.clone()))
            }
        }
    }
}

/// Waits for the parent's next line.
pub fn next_line() -> String {
    NEXT_LINE.get().and_then(|next| next()).unwrap_or_default()
}

/// Whether this is the child process, and not the program itself.
pub fn is_child() -> bool {
    NEXT_LINE.get().is_some()
}

/// Tells the parent of something that is no part of the result. Outside the child it does nothing.
pub fn note(record: Record) {
    if is_child() {
        send(Kind::Note, &record.into());
    }
}

/// Notes the text of an error that the result does not hold, so that a report can show it.
pub fn note_error(error: &dyn Display) {
    note(record!(error_text { text: error.to_string() }));
}

fn describe(info: &PanicHookInfo) -> Record {
    let payload = info.payload();
    let text = payload.downcast_ref::<String>().map(String::as_str);
    let message = text.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message");
    let mut places = learners_places(info).into_iter();
    match places.next() {
        Some((file, line, column)) => {
            let callers = places.map(|(file, line, column)| record!(caller { file, line, column }));
            record!(panic { message, file, line, column, callers: Vec::from_iter(callers.take(4)) })
        }
        None => record!(panic { message }),
    }
}

/// The file, line and column of a panic if it is in the learner's code, and then, if a backtrace
/// is asked for, those of the learner's calls that led to it.
fn learners_places(info: &PanicHookInfo) -> Vec<(String, u32, u32)> {
    let spot = info.location().map(|at| (at.file().replace('\\', "/"), at.line(), at.column()));
    let mut places = Vec::from_iter(spot.filter(|(file, ..)| file.starts_with(EXERCISES)));
    if std::env::var_os(BACKTRACE).is_some() {
        // The child runs in the folder where it was compiled, so its own frames start with `./`.
        let frames = Backtrace::force_capture().to_string().replace('\\', "/");
        places.extend(frames.lines().filter_map(|text| {
            let mut frame = text[text.find(&format!("./{EXERCISES}"))? + 2..].split(':');
            let (file, line) = (frame.next()?.to_string(), frame.next()?.parse().ok()?);
            Some((file, line, frame.next().and_then(|column| column.parse().ok()).unwrap_or(1)))
        }));
    }
    places.dedup_by_key(|(file, line, _)| (file.clone(), *line));
    places
}
