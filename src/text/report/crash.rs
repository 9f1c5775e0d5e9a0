//! A call that gave no result, and what it printed.

use super::plain::sanitize;
use crate::course::check::{Crash, Location};
use crate::course::judge::{MAX_OUTPUT, Source};
use crate::platform::process::MAX_DISK;
use crate::platform::sandbox::Denied;
use crate::probe::MEMORY_LIMIT;

/// What went wrong, in plain words.
pub fn crash(crash: &Crash, source: &Source) -> String {
    match crash {
        Crash::Panic { place, message, callers } => {
            let mut text = match message.starts_with("not yet implemented") {
                true => "reached a `todo!`, which is still to be replaced by your code".to_string(),
                false => format!("panicked: {}", sanitize(message, 4)),
            };
            for (number, place @ Location { file, line, column }) in
                place.iter().chain(callers).enumerate()
            {
                if let Some(code) = source.line(place) {
                    let how = if number == 0 { "at" } else { "called from" };
                    text += &format!(
                        "\n{how} {file}:{line}:{column}\n    {}",
                        sanitize(code.trim(), 1)
                    );
                }
            }
            format!("{text}\n{}", denial(message)).trim_end().to_string()
        }
        Crash::TooMuchDisk => message!(crash_disk { limit: MAX_DISK >> 20 }).into(),
        Crash::Timeout { limit, .. } => format!(
            "no answer after {} s. Look for a loop that never ends,\nor for a read from the keyboard.",
            limit.as_secs()
        ),
        Crash::TooMuchOutput => format!(
            "printed over {} MiB in one call, and was stopped.\n\
             Look for a `println!` in a loop or a recursion.",
            MAX_OUTPUT >> 20
        ),
        Crash::NeverWaits => "went on and on without waiting for an answer, and was stopped.\n\
             Look for a loop that never ends, or that misses the end of the input."
            .to_string(),
        Crash::StackOverflow => "overflowed its stack. Look for a function that\n\
             calls itself without ever reaching a case that stops."
            .to_string(),
        Crash::OutOfMemory => format!(
            "asked for over {} MiB of memory, and was stopped.\n\
             Look for a collection that is huge or never stops growing.",
            MEMORY_LIMIT >> 20
        ),
        Crash::Exit(status) => {
            format!(
                "ended the whole program ({status}).\nReturn a value instead of calling `exit`."
            )
        }
    }
}

/// What confined code tried, if `text` has the error that it got. Otherwise nothing.
pub fn denial(text: &str) -> String {
    match Denied::in_text(text) {
        Some(Denied::File) => message!(denied_file).into(),
        Some(Denied::Network) => message!(denied_network).into(),
        Some(Denied::Process) => message!(denied_process).into(),
        None => String::new(),
    }
}

/// The start of what the learner's code printed, marked as theirs.
pub fn printed(text: &str) -> String {
    if text.trim().is_empty() {
        return String::new();
    }
    sanitize(text.trim_end(), 3)
        .lines()
        .map(|line| format!("your code printed: {line}\n"))
        .collect()
}
