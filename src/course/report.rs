//! Wording a failure: what went wrong, and what to do about it.

use super::judge::Failure;
use super::learner::FLOOD;
use super::{Crash, Step, compare};
use crate::probe::MEMORY_LIMIT;

/// The whole message.
pub fn failure(step: &Step, source: &str, warnings: &str, failure: &Failure) -> String {
    let Failure { summary, case, fatal, advice, .. } = failure;
    let part = &step.parts()[failure.part];
    let expected = ("expected", case.expected());
    let mut text = format!("`{}` {summary}:\n\n", part.name);
    text += &compare(part, &case.args, &case.answer, expected, source);
    text.push('\n');
    if let Some(case) = fatal
        && let Err(crash) = &case.answer.result
    {
        text += &indent(&format!(
            "Later, `try {} {}`:\n{}",
            step.id,
            case.args,
            explain(crash, source)
        ));
    }
    if !warnings.is_empty() {
        text += &indent(&format!("The compiler's warnings may be a clue:\n\n{warnings}"));
    }
    if let Some(advice) = advice {
        text += &indent(&wrap(advice));
    }
    text + &indent(format!("See it yourself:  try {} {}", step.id, case.args).trim_end())
}

/// What went wrong in a call, in plain words.
pub fn explain(crash: &Crash, source: &str) -> String {
    match crash {
        Crash::Panic { place, message } => {
            let mut text = match message.starts_with("not yet implemented") {
                true => "reached a `todo!`, which is still to be replaced by your code".to_string(),
                false => format!("panicked: {}", tame(message, 4)),
            };
            let number = place.split(':').nth(1).and_then(|number| number.parse::<usize>().ok());
            if let Some(line) = number.and_then(|number| source.lines().nth(number.checked_sub(1)?))
            {
                text += &format!("\nat {place}\n    {}", tame(line.trim(), 1));
            }
            text
        }
        Crash::Timeout { limit, .. } => format!(
            "no answer after {} s. Look for a loop that never ends,\nor for a read from \
             the keyboard.",
            limit.as_secs()
        ),
        Crash::Flood => format!(
            "printed over {} MiB in one call, and was stopped.\nLook for a `println!` \
             in a loop or a recursion.",
            FLOOD >> 20
        ),
        Crash::Babble => {
            "went on and on without waiting for an answer, and was stopped.\nLook for a \
             loop that never ends, or that misses the end of the input."
                .to_string()
        }
        Crash::StackOverflow => {
            "overflowed its stack. Look for a function that\ncalls itself without ever \
             reaching a case that stops."
                .to_string()
        }
        Crash::OutOfMemory => format!(
            "asked for over {} MiB of memory, and was stopped.\nLook for a collection \
             that is huge or never stops growing.",
            MEMORY_LIMIT >> 20
        ),
        Crash::Exit(status) => {
            format!(
                "ended the whole program ({status}).\nReturn a value instead of calling \
                 `exit`."
            )
        }
    }
}

/// The start of what the learner's code printed, marked as theirs.
pub fn printed(text: &str) -> String {
    if text.trim().is_empty() {
        return String::new();
    }
    let lines = tame(text.trim_end(), 8);
    lines.lines().map(|line| format!("your code printed: {line}\n")).collect()
}

/// Someone else's text, cut to `most` short lines, and with no control over the terminal.
pub fn tame(text: &str, most: usize) -> String {
    let clean = |line: &str| -> String {
        let visible = line.chars().map(|symbol| match symbol {
            '\t' => '→',
            _ if symbol.is_control() => '\u{fffd}',
            _ => symbol,
        });
        visible.take(200).chain((line.chars().count() > 200).then_some('…')).collect()
    };
    let mut lines: Vec<String> = text.split('\n').take(most).map(clean).collect();
    if text.split('\n').nth(most).is_some() {
        lines.push("…".to_string());
    }
    lines.join("\n")
}

/// `5478` as `5,478`.
pub fn thousands(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

pub fn indent(text: &str) -> String {
    text.lines().map(|line| format!("  {line}").trim_end().to_string() + "\n").collect()
}

/// Breaks a sentence into lines that fit a narrow window.
fn wrap(sentence: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in sentence.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < 76 => *line += &format!(" {word}"),
            _ => lines.push(word.to_string()),
        }
    }
    lines.join("\n")
}
