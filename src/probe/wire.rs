//! The lines that pass between this program and the child that holds a learner's code.
//!
//! To the child go lines of `PART ARGS`. Back come lines of `MARKER`, a digit for the [`Kind`], and
//! one encoded [`Value`]. Whatever else the child writes was printed by the learner's code.

use std::io::{self, Write};
use std::str::Split;

use super::value::{Event, Record, Value, holding};
use crate::boards::{grid_text, parse_grid};
use crate::ch1::Mark;

/// Starts every message from the child.
pub const MARKER: &str = "\u{1}arraycade ";

/// What a message from the child is.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A probe's result. The first says that the child has started.
    Result,
    /// A panic: a record of its `message`, and its `file`, `line` and `column` if they are known.
    Panic,
    /// A record of something that the probe noticed, and that is no part of the result.
    Note,
    /// A live program wants a line.
    Read,
    /// A live program wrote this text.
    Write,
    /// The probe could not do its own work, so there is no result to judge.
    Fault,
}

const KINDS: [Kind; 6] =
    [Kind::Result, Kind::Panic, Kind::Note, Kind::Read, Kind::Write, Kind::Fault];

/// No right answer comes near these, so what is longer is cut short.
const LONGEST_TEXT: usize = 64 << 10;
const LONGEST_MESSAGE: usize = 256 << 10;

/// Ends each piece of an encoded value.
const END: char = '\u{1f}';
/// What a line cannot hold, and what stands for it.
const ESCAPES: [(char, &str); 5] =
    [('\\', "\\\\"), ('\n', "\\n"), ('\r', "\\r"), (END, "\\e"), ('\u{1}', "\\m")];

/// Sends a message from the child at once, so that a later crash is blamed on the right case.
pub fn send(kind: Kind, value: &Value) {
    let mut pieces = String::new();
    encode(value, &mut pieces);
    if pieces.len() > LONGEST_MESSAGE {
        return send(kind, &Record::new("too_long_to_show").into());
    }
    let mut stdout = io::stdout().lock();
    let _ = stdout.write_all(format!("{MARKER}{}{pieces}\n", kind as u8).as_bytes());
    let _ = stdout.flush();
}

/// Reads what follows the marker.
pub fn receive(message: &str) -> Option<(Kind, Value)> {
    let (digit, pieces) = message.split_at_checked(1)?;
    let kind = KINDS.get(digit.parse::<usize>().ok()?)?;
    Some((*kind, decode(&mut pieces.strip_suffix('\n')?.split(END))?))
}

/// Fits any text on one line.
pub fn escape(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for symbol in text.chars() {
        match ESCAPES.iter().find(|(plain, _)| *plain == symbol) {
            Some((_, escaped)) => line.push_str(escaped),
            None => line.push(symbol),
        }
    }
    line
}

/// Undoes [`escape`].
pub fn unescape(mut line: &str) -> String {
    let mut text = String::with_capacity(line.len());
    while let Some(start) = line.find('\\') {
        text.push_str(&line[..start]);
        let found = ESCAPES.iter().find(|(_, escaped)| line[start..].starts_with(escaped));
        let (plain, escaped) = found.unwrap_or(&('\\', "\\"));
        text.push(*plain);
        line = &line[start + escaped.len()..];
    }
    text + line
}

/// A value is a piece of a letter and some text. One that holds others is followed by them, and
/// then by an empty piece.
fn encode(value: &Value, pieces: &mut String) {
    let mut put = |letter: char, text: &str, inside: Option<&[Value]>| {
        let end = (0..=LONGEST_TEXT.min(text.len())).rfind(|&end| text.is_char_boundary(end));
        pieces.push(letter);
        pieces.push_str(&escape(&text[..end.unwrap_or(0)]));
        pieces.push(END);
        if let Some(items) = inside {
            items.iter().take(LONGEST_MESSAGE).for_each(|item| encode(item, pieces));
            pieces.push(END);
        }
    };

    match value {
        Value::Unit => put('u', "", None),
        Value::Bool(truth) => put('b', &truth.to_string(), None),
        Value::Number(number) => put('n', &number.to_string(), None),
        Value::Bits(bits) => put('i', &bits.to_string(), None),
        Value::Mark(mark) => put('m', &mark.to_string(), None),
        Value::Text(text) => put('t', text, None),
        Value::Grid(grid) => put('g', &grid_text(grid), None),
        Value::Matrix(rows) => {
            let row = |row: &Vec<u32>| row.iter().map(|number| format!("{number} ")).collect();
            let rows = rows.iter().take(1000).map(|numbers| Value::Text(row(numbers)));
            put('x', "", Some(&rows.collect::<Vec<_>>()))
        }
        Value::List(items) => put('l', "", Some(items)),
        Value::Tuple(items) => put('p', "", Some(items)),
        Value::Variant(name, items) => put('v', name, Some(items)),
        Value::Record(Record { name, fields }) => {
            let fields = fields.iter().map(|(field, value)| holding(field, value.clone()));
            put('r', name, Some(&fields.collect::<Vec<_>>()))
        }
        Value::Dialogue(events) => {
            let events = events.iter().cloned().map(|event| match event {
                Event::Prints(rows) => holding("prints", rows.into()),
                Event::Says(phrase) => holding("says", phrase.into()),
                Event::Returns(value) => holding("returns", value),
                Event::Unread(lines) => holding("unread", lines.into()),
                Event::Leaves(grid) => holding("leaves", grid.into()),
                Event::KeepsReading => holding("keeps", Value::Unit),
            });
            put('d', "", Some(&events.collect::<Vec<_>>()))
        }
    }
}

fn decode(pieces: &mut Split<char>) -> Option<Value> {
    let (letter, text) = pieces.next()?.split_at_checked(1)?;
    let mut inside = || Vec::from_iter(std::iter::from_fn(|| decode(pieces)));
    let named = |value| match value {
        Value::Variant(name, mut items) => Some((name, items.pop()?)),
        _ => None,
    };
    Some(match letter {
        "b" => Value::Bool(text.parse().ok()?),
        "n" => Value::Number(text.parse().ok()?),
        "i" => Value::Bits(text.parse().ok()?),
        "m" => Value::Mark(if text == "X" { Mark::X } else { Mark::O }),
        "t" => Value::Text(unescape(text)),
        "g" => parse_grid(text).map_or_else(|_| text.into(), Value::Grid),
        "x" => {
            let row = |row: &Value| row.text().split(' ').flat_map(str::parse).collect();
            Value::Matrix(inside().iter().map(row).collect())
        }
        "l" => Value::List(inside()),
        "p" => Value::Tuple(inside()),
        "v" => Value::Variant(unescape(text), inside()),
        "r" => {
            let fields = inside().into_iter().filter_map(named).collect();
            Value::Record(Record { name: unescape(text), fields })
        }
        "d" => Value::Dialogue(inside().into_iter().filter_map(named).map(event).collect()),
        _ => Value::Unit,
    })
}

fn event((name, value): (String, Value)) -> Event {
    match (&*name, value) {
        ("prints", Value::Text(rows)) => Event::Prints(rows),
        ("says", Value::Text(phrase)) => Event::Says(phrase),
        ("returns", value) => Event::Returns(value),
        ("unread", Value::Number(lines)) => Event::Unread(lines as usize),
        ("leaves", Value::Grid(grid)) => Event::Leaves(grid),
        _ => Event::KeepsReading,
    }
}
