//! Values as text, in the words of a step's own catalogue.
//!
//! A record is shown as the entry of its name, and its fields fill the slots. One without an entry
//! is shown as a Rust struct. Beside the forms that every message has, a slot may have these:
//!
//! | Form | Shows |
//! |---|---|
//! | `?` | text in quotes |
//! | `or`, `lines` | a list as alternatives, or with each item on a line |

use super::syllabus::Step;
use crate::boards::grid_text;
use crate::message::{catalogue, in_form, join, keys, language, list};
use crate::probe::{Event, Record, Value};

/// The entries of a step's catalogues. Of two with one name, the first counts.
pub struct Wording(Vec<(&'static str, String)>);

impl Wording {
    pub fn of(step: &Step) -> Wording {
        Wording(step.words().into_iter().flat_map(catalogue::entries).collect())
    }

    pub fn entry(&self, name: &str) -> Option<&str> {
        self.0
            .iter()
            .find(|(known, _)| *known == name)
            .map(|(_, text)| language().entry(name, text))
    }

    /// A value on as few lines as it can take.
    pub fn show(&self, value: &Value) -> String {
        let items = || join(value.items().iter().map(|item| self.quote(item)), ", ");
        match value {
            Value::Unit => "()".to_string(),
            Value::Bool(truth) => truth.to_string(),
            Value::Number(number) => number.to_string(),
            Value::Bits(bits) => format!("{bits:#011b}"),
            Value::Mark(mark) => mark.to_string(),
            Value::Text(text) => text.clone(),
            Value::Grid(grid) => grid_text(grid),
            Value::Matrix(rows) => matrix(rows, 3),
            Value::List(_) => format!("[{}]", items()),
            Value::Tuple(_) => format!("({})", items()),
            Value::Variant(name, data) if data.is_empty() => name.clone(),
            Value::Variant(name, _) => format!("{name}({})", items()),
            Value::Record(record) => self.say(record),
            Value::Dialogue(events) => join(events.iter().map(|event| self.event(event)), "\n"),
        }
    }

    pub fn say(&self, record: &Record) -> String {
        let Some(entry) = self.entry(&record.name) else {
            let field = |(name, value): &(String, Value)| format!("{name}: {}", self.quote(value));
            return format!(
                "{} {{ {} }}",
                record.name,
                join(record.fields.iter().map(field), ", ")
            );
        };
        catalogue::fill(entry, &mut |field, form| {
            let value = record.get(field)?;
            let items = value.items().iter().map(|item| self.show(item));
            Some(match (value, form) {
                (Value::Matrix(rows), _) => matrix(rows, 4),
                (Value::List(_), "or") => list(items, keys::list_or),
                (Value::List(_), "lines") if items.len() == 0 => format!(" {}", keys::value_none),
                (Value::List(_), "lines") => format!("\n  {}", join(items, "\n  ")),
                (_, "?") => self.quote(value),
                _ => in_form(&self.show(value), form),
            })
        })
    }

    fn event(&self, event: &Event) -> String {
        match event {
            Event::Prints(rows) => message!(event_prints { rows }),
            Event::Says(phrase) => message!(event_says { phrase }),
            Event::Returns(value) => message!(event_returns { value: self.show(value) }),
            Event::Unread(lines) => message!(event_unread { lines }),
            Event::Leaves(grid) => message!(event_leaves { grid: grid_text(grid) }),
            Event::KeepsReading => message!(event_keeps_reading),
        }
        .to_string()
    }

    fn quote(&self, value: &Value) -> String {
        if let Value::Text(text) = value { format!("{text:?}") } else { self.show(value) }
    }
}

fn matrix(rows: &[Vec<u32>], width: usize) -> String {
    if rows.iter().all(Vec::is_empty) {
        return format!("{rows:?}");
    }
    let line = |row: &Vec<u32>| join(row.iter().map(|number| format!(" {number:>width$}")), "");
    join(rows.iter().map(line), "\n")
}
