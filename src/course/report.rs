//! Wording a failure: the input, the two answers with their difference marked, and what to do.

use super::judge::Failure;
use super::learner::FLOOD;
use super::{Answer, Crash, Part, Step};
use crate::ch1::list;
use crate::notation::{parse_grid, symbol, to_board};
use crate::probe::MEMORY_LIMIT;

/// The whole message.
pub fn failure(step: &Step, source: &str, failure: &Failure) -> String {
    let Failure { summary, case, fatal, advice, .. } = failure;
    let part = &step.parts()[failure.part];
    let expected = ("expected", case.expected());
    let mut text = format!("`{}` {summary}:\n\n", part.name);
    text += &compare(part, &case.args, &case.answer, expected, source);
    text.push('\n');
    if let Some(case) = fatal
        && let Err(crash) = &case.answer.result
    {
        text += &indent(&format!("Later, on `{}`: {}", case.args, explain(crash, source)));
    }
    if let Some(advice) = advice {
        text += &indent(&wrap(advice));
    }
    text + &indent(format!("See it yourself:  try {} {}", step.id, case.args).trim_end())
}

/// The input, and the learner's answer beside another one, which comes with its label.
pub fn compare(
    part: &Part,
    args: &str,
    answer: &Answer,
    (label, other): (&str, &str),
    source: &str,
) -> String {
    let names = part.parameters().map(|name| name.trim_end_matches('.'));
    let values = args.splitn(part.parameters().count(), ' ');
    let mut text = String::new();
    let mut inputs = Vec::new();
    for (name, value) in names.zip(values) {
        match name {
            "BOARD" | "GRID" => {
                text += &format!("{}\n", draw(value, name == "BOARD").unwrap_or_default())
            }
            _ if name.contains('|') => inputs.push(value.to_string()),
            _ => inputs.push(format!("{} {value}", name.to_lowercase())),
        }
    }
    if !inputs.is_empty() {
        text += &format!("given:    {}\n", inputs.join(", "));
    }
    let flat = !part.usage.contains("GRID");
    text += &match &answer.result {
        Ok(yours) => pair(
            &expand(&tame(yours, 64), flat),
            (label, &expand(other, flat)),
            part.rule.is_none(),
        ),
        Err(crash) => {
            let other = pair_line(label, other);
            format!("{}{other}", pair_line("yours", &explain(crash, source)))
        }
    };
    indent(&(text + &printed(&answer.printed)))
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
        Crash::Timeout(limit) => format!(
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

/// A position as a picture: chapter 1's if `flat`, and otherwise with rows and columns from 0.
fn draw(position: &str, flat: bool) -> Option<String> {
    let grid = parse_grid(position).ok()?;
    if let Some(board) = to_board(&grid).filter(|_| flat) {
        return Some(list(&board));
    }
    let mut text: String = (0..grid.cols()).map(|col| format!("{col:>3}")).collect();
    text = format!("  {text}\n");
    for row in 0..grid.rows() {
        let marks: String =
            (0..grid.cols()).map(|col| format!("{:>3}", symbol(grid[(row, col)]))).collect();
        text += &format!("{row:>2}{marks}\n");
    }
    Some(text)
}

/// Draws the position that ends a one-line answer.
fn expand(answer: &str, flat: bool) -> String {
    let (start, last) = answer.rsplit_once(' ').unwrap_or(("", answer));
    match draw(last, flat).filter(|_| last.contains('/') && !answer.contains('\n')) {
        Some(picture) => format!("{start}\n{picture}").trim_matches('\n').to_string(),
        None => answer.to_string(),
    }
}

fn pair_line(label: &str, text: &str) -> String {
    format!("{:<10}{}\n", format!("{label}:"), text.trim_end().replace('\n', "\n          "))
}

/// Two answers: one above the other if they are single lines, and otherwise side by side.
fn pair(yours: &str, (label, other): (&str, &str), exact: bool) -> String {
    if !yours.contains('\n') && !other.contains('\n') {
        let marks = if exact && yours.len() > 10 { carets(yours, other) } else { String::new() };
        let marks = if marks.is_empty() { marks } else { format!("{:10}{marks}\n", "") };
        return pair_line("yours", yours) + &marks + &pair_line(label, other);
    }
    // Where only white space differs, line ends are drawn so that it can be seen.
    let invisible = yours != other && yours.split_whitespace().eq(other.split_whitespace());
    let lines = |text: &str| -> Vec<String> {
        let shown = if invisible { text.replace('\n', "⏎\n") } else { text.to_string() };
        shown.lines().map(str::to_string).collect()
    };
    let (left, right) = (lines(yours), lines(other));
    let widest =
        |lines: &[String]| lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
    let width = widest(&left).max(6) + 4;
    let beside = width + widest(&right) <= 96;

    let mut text =
        if beside { format!("{:<width$}{label}:\n", "yours:") } else { "yours:\n".to_string() };
    for index in 0..left.len().max(right.len()) {
        let [mine, theirs] =
            [&left, &right].map(|lines| lines.get(index).map_or("", String::as_str));
        text += &format!("{mine:<width$}{}\n", if beside { theirs } else { "" });
        if exact && mine != theirs {
            text +=
                &format!("{}\n", carets(mine, theirs).chars().take(width - 2).collect::<String>());
        }
    }
    if beside { text } else { format!("{text}{label}:\n{}\n", right.join("\n")) }
}

/// A `^` under each character of `yours` that differs, or is missing.
fn carets(yours: &str, other: &str) -> String {
    let (yours, other): (Vec<char>, Vec<char>) = (yours.chars().collect(), other.chars().collect());
    let mark = |index| {
        if yours.get(index) == other.get(index) { ' ' } else { '^' }
    };
    let marks: String = (0..yours.len().max(other.len())).map(mark).collect();
    marks.trim_end().to_string()
}

fn indent(text: &str) -> String {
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
