//! A call that gave no result, and what it printed.

use crate::course::check::{Crash, Location};
use crate::course::judge::{MAX_OUTPUT, Source};
use crate::message::{Message, join, keys, sanitize, visible};
use crate::platform::process::MAX_DISK;
use crate::platform::sandbox::Denied;
use crate::probe::MEMORY_LIMIT;

/// What went wrong, and for a panic, where.
pub fn crash(crash: &Crash, source: &Source) -> String {
    let summary = match crash {
        _ if crash.is_todo() => message!(crash_todo),
        Crash::Panic { message, .. } => message!(crash_panic { message: sanitize(message, 4) }),
        Crash::Timeout { limit, .. } => message!(crash_timeout { seconds: limit.as_secs() }),
        Crash::TooMuchOutput => message!(crash_output { mib: MAX_OUTPUT >> 20 }),
        Crash::TooMuchDisk => message!(crash_disk { limit: MAX_DISK >> 20 }),
        Crash::NeverWaits => message!(crash_never_waits),
        Crash::StackOverflow => message!(crash_stack),
        Crash::OutOfMemory => message!(crash_memory { mib: MEMORY_LIMIT >> 20 }),
        Crash::Exit(status) => message!(crash_exit { status }),
    };
    let mut text = summary.to_string();
    if let Crash::Panic { place, callers, message } = crash {
        let mut how = keys::crash_at;
        for place @ Location { file, line, column } in place.iter().chain(callers) {
            if let Some(code) = source.line(place) {
                let heading = Message::new(how, &[("place", &format!("{file}:{line}:{column}"))]);
                text += &format!("\n{heading}\n    {}", sanitize(code.trim(), 1));
            }
            how = keys::crash_called_from;
        }
        text = format!("{text}\n{}", denial(message)).trim_end().to_string();
    }
    text
}

/// What confined code tried, if `text` has the error that it got. Otherwise nothing.
pub fn denial(text: &str) -> String {
    match Denied::in_text(text) {
        Some(Denied::File) => message!(denied_file).to_string(),
        Some(Denied::Network) => message!(denied_network).to_string(),
        Some(Denied::Process) => message!(denied_process).to_string(),
        None => String::new(),
    }
}

/// The first and the last lines that the learner's code printed, marked as theirs.
pub fn printed(text: &str) -> String {
    let text = &join(text.trim_end().lines().map(|line| sanitize(line, 1)), "\n");
    match text.lines().collect::<Vec<&str>>()[..] {
        [first, second, _, .., next_to_last, last] => {
            let start = all_printed(&format!("{first}\n{second}"));
            let end = all_printed(&format!("{next_to_last}\n{last}"));
            format!("{start}{}\n{end}", keys::case_printed_more)
        }
        _ => all_printed(text),
    }
}

/// Every line of it.
pub fn all_printed(text: &str) -> String {
    let mark = |line| format!("{}\n", message!(case_printed { line: visible(line) }));
    text.trim_end().lines().map(mark).collect()
}
