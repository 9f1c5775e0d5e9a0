//! Values and records as text. A record's words come from a **catalogue**, which is a file like:
//!
//! ```text
//! # A comment.
//! searched: {value} from {visited:,} positions. A long entry goes on in lines
//!   that are indented. {br} breaks a line.
//! ```
//!
//! The entry has the record's name, and each of its fields in braces is filled in. After a colon,
//! `,` groups digits, `?` puts text in quotes, `or`, `and` or `lines` joins a list, and `given` puts the entry
//! `given_WORD` for a word. A record without an entry is shown as a Rust struct.

use super::plain::thousands;
use crate::boards::grid_text;
use crate::ch3::Grid;
use crate::course::syllabus::Step;
use crate::probe::{Event, Record, Value};

/// Catalogues, of which the first that has an entry counts.
pub struct Wording(pub Vec<&'static str>);

impl Wording {
    pub fn of(step: &Step) -> Wording {
        Wording(step.words().to_vec())
    }

    pub fn entry(&self, name: &str) -> Option<String> {
        let mut lines = self.0.iter().flat_map(|catalogue| catalogue.lines());
        let first = lines.find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))?;
        let rest = lines.map_while(|line| line.strip_prefix("  "));
        Some(rest.fold(first.to_string(), |text, line| text + " " + line))
    }

    pub fn say(&self, record: &Record) -> String {
        self.record(record, None)
    }

    /// A value on as few lines as it can take.
    pub fn show(&self, value: &Value) -> String {
        let all =
            |items: &[Value]| Vec::from_iter(items.iter().map(|item| self.quote(item))).join(", ");
        match value {
            Value::Unit => "()".to_string(),
            Value::Bool(truth) => truth.to_string(),
            Value::Number(number) => number.to_string(),
            Value::Bits(bits) => format!("{bits:#011b}"),
            Value::Mark(mark) => mark.to_string(),
            Value::Text(text) => text.clone(),
            Value::Grid(grid) => grid_text(grid),
            Value::Matrix(rows) => matrix(rows, 4),
            Value::List(items) => format!("[{}]", all(items)),
            Value::Tuple(items) => format!("({})", all(items)),
            Value::Variant(name, items) if items.is_empty() => name.clone(),
            Value::Variant(name, items) => format!("{name}({})", all(items)),
            Value::Record(record) => self.say(record),
            Value::Dialogue(events) => {
                Vec::from_iter(events.iter().map(|event| self.event(event))).join("\n")
            }
        }
    }

    /// The same, but a grid is drawn if it is the value or one of its fields.
    pub fn picture(&self, value: &Value, draw: &dyn Fn(&Grid) -> String) -> String {
        match value {
            Value::Grid(grid) => draw(grid).trim_end().to_string(),
            Value::Record(record) => self.record(record, Some(draw)),
            _ => self.show(value),
        }
    }

    pub fn event(&self, event: &Event) -> String {
        match event {
            Event::Prints(rows) => format!("prints {rows}"),
            Event::Says(phrase) => format!("says {phrase:?}"),
            Event::Returns(value) => format!("returns {}", self.show(value)),
            Event::Unread(lines) => format!("lines left unread: {lines}"),
            Event::Leaves(grid) => format!("leaves {}", grid_text(grid)),
            Event::KeepsReading => "keeps asking after the input has ended".to_string(),
        }
    }

    fn quote(&self, value: &Value) -> String {
        if let Value::Text(text) = value { format!("{text:?}") } else { self.show(value) }
    }

    fn record(&self, record: &Record, draw: Option<&dyn Fn(&Grid) -> String>) -> String {
        let Some(entry) = self.entry(&record.name) else {
            let fields =
                record.fields.iter().map(|(name, value)| format!("{name}: {}", self.quote(value)));
            return format!("{} {{ {} }}", record.name, Vec::from_iter(fields).join(", "));
        };
        let mut pieces = entry.split('{');
        let mut text = pieces.next().unwrap_or_default().to_string();
        for piece in pieces {
            let (slot, rest) = piece.split_once('}').unwrap_or_default();
            let (field, form) = slot.split_once(':').unwrap_or((slot, ""));
            let filled = match (record.get(field), form, draw) {
                (None, ..) if field == "br" => "\n".to_string(),
                (None, ..) => {
                    text += &format!("{{{piece}");
                    continue;
                }
                (Some(Value::Number(number)), ",", _) => thousands(*number as u64),
                (Some(Value::List(items)), "or" | "and", _) => {
                    Vec::from_iter(items.iter().map(|item| self.show(item)))
                        .join(&format!(" {form} "))
                }
                (Some(Value::List(items)), "lines", _) if items.is_empty() => " none".to_string(),
                (Some(Value::List(items)), "lines", _) => {
                    items.iter().map(|item| format!("\n  {}", self.show(item))).collect()
                }
                (Some(Value::Matrix(rows)), ..) => matrix(rows, 5),
                (Some(grid @ Value::Grid(_)), _, Some(draw)) => {
                    text.truncate(text.trim_end().len());
                    format!("\n{}", self.picture(grid, draw))
                }
                (Some(value), "?", _) => self.quote(value),
                (Some(Value::Text(word)), "given", _) => {
                    self.entry(&format!("given_{word}")).unwrap_or(format!("`{word}`"))
                }
                (Some(value), ..) => self.show(value),
            };
            text += &(filled + rest);
        }
        text
    }
}

fn matrix(rows: &[Vec<u32>], width: usize) -> String {
    if rows.iter().all(Vec::is_empty) {
        return format!("{rows:?}");
    }
    let line =
        |row: &Vec<u32>| row.iter().map(|number| format!(" {number:>0$}", width - 1)).collect();
    rows.iter().map(line).collect::<Vec<String>>().join("\n")
}
