//! Why a learner's process gave no answer.

use super::error::JudgeError;
use crate::course::check::{Crash, Location};
use crate::platform::process::{Stopped, was_killed};

/// The crash that `stopped` stands for, and what the code itself printed. Rust's runtime reports a
/// crash at the end of `output`.
pub fn explain(stopped: Stopped, output: &str) -> Result<(Crash, &str), JudgeError> {
    let status = match stopped {
        Stopped::Cancelled => return Err(JudgeError::Cancelled),
        Stopped::TooMuchOutput => return Ok((Crash::TooMuchOutput, output)),
        Stopped::TooMuchDisk => return Ok((Crash::TooMuchDisk, output)),
        Stopped::Timeout { limit, was_running } => {
            return Ok((Crash::Timeout { limit, was_working: was_running }, output));
        }
        Stopped::Exited(status) if was_killed(status) => return Err(message!(judge_killed).into()),
        Stopped::Exited(status) => status,
    };
    let (crash, start) = if let Some(start) = output.rfind("has overflowed its stack") {
        (Crash::StackOverflow, start)
    } else if let Some(start) = output.rfind("memory allocation of ") {
        (Crash::OutOfMemory, start)
    } else if let Some((before, report)) = output.split_once(" panicked at ") {
        (panic(report), before.len())
    } else {
        return Ok((Crash::Exit(status.to_string()), output));
    };
    Ok((crash, output[..start].rsplit_once('\n').unwrap_or_default().0))
}

/// Reads `file:line:column:`, and the message on the lines after it.
fn panic(report: &str) -> Crash {
    let (place, message) = report.split_once(":\n").unwrap_or_default();
    let message = message.split("\nnote: ").next().unwrap_or_default().trim_end().to_string();
    Crash::Panic { message, place: location(place), callers: Vec::new() }
}

fn location(text: &str) -> Option<Location> {
    let mut pieces = text.rsplitn(3, ':');
    let column = pieces.next()?.parse().ok()?;
    let line = pieces.next()?.parse().ok()?;
    Some(Location { file: pieces.next()?.replace('\\', "/"), line, column })
}
