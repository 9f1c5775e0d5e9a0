//! The compiler's messages, read from its JSON.

use serde_json::Value as Json;

use crate::course::check::Location;
use crate::course::judge::GLUE;

/// An error or a warning, or a note or a suggestion under one.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub is_error: bool,
    /// Such as `E0382`, `unused_variables` or `clippy::len_zero`. Syntax errors have none.
    pub code: String,
    pub message: String,
    /// The whole of it, as the compiler would print it.
    pub rendered: String,
    /// The primary ones come first.
    pub spans: Vec<CodeSpan>,
    pub children: Vec<Diagnostic>,
}

/// A piece of code that a diagnostic points at.
#[derive(Clone, Debug)]
pub struct CodeSpan {
    pub place: Location,
    /// The piece itself, as far as it lies on its first line.
    pub code: String,
    /// All of that line.
    pub line: String,
    pub label: String,
    /// What the compiler suggests in its place.
    pub replacement: Option<String>,
}

impl Diagnostic {
    /// The messages in `log`, without those that only sum the others up.
    pub fn read_all(log: &str) -> Vec<Diagnostic> {
        let all = log.lines().filter_map(|line| serde_json::from_str::<Json>(line).ok());
        let all =
            all.filter(|json| json["level"] != "failure-note").map(|json| Diagnostic::read(&json));
        let is_summary = |one: &Diagnostic| {
            one.code.is_empty() && one.spans.is_empty() && one.children.is_empty()
        };
        let (summaries, others): (Vec<_>, Vec<_>) = all.partition(is_summary);
        // An error can be as bare as a summary, and then it is the first of them.
        match others.iter().any(|one| one.is_error) {
            true => others,
            false => {
                summaries.into_iter().filter(|one| one.is_error).take(1).chain(others).collect()
            }
        }
    }

    fn read(json: &Json) -> Diagnostic {
        let mut spans = Vec::from_iter(list(&json["spans"]));
        spans.sort_by_key(|span| span["is_primary"] != true);
        Diagnostic {
            is_error: text(&json["level"]).starts_with("error"),
            code: text(&json["code"]["code"]),
            message: text(&json["message"]),
            rendered: text(&json["rendered"]),
            spans: spans.into_iter().map(CodeSpan::read).collect(),
            children: list(&json["children"]).map(Diagnostic::read).collect(),
        }
    }

    pub fn place(&self) -> Option<&Location> {
        self.spans.first().map(|span| &span.place)
    }

    /// The index of the probe that this is about, if it is not about the learner's files.
    pub fn probe(&self) -> Option<usize> {
        self.place().filter(|place| place.file == GLUE)?.line.checked_sub(2)
    }
}

impl CodeSpan {
    fn read(json: &Json) -> CodeSpan {
        let file = text(&json["file_name"]).replace('\\', "/");
        // Inside one of the standard library's macros, the learner's call is the place to show.
        if !file.starts_with("exercises/") && json["expansion"].is_object() {
            return CodeSpan {
                label: text(&json["label"]),
                ..CodeSpan::read(&json["expansion"]["span"])
            };
        }
        let number = |json: &Json| json.as_u64().unwrap_or(1) as usize;
        let first = &json["text"][0];
        let line = text(&first["text"]);
        let (start, end) = (number(&first["highlight_start"]), number(&first["highlight_end"]));
        CodeSpan {
            place: Location {
                file,
                line: number(&json["line_start"]),
                column: number(&json["column_start"]),
            },
            code: line.chars().take(end.saturating_sub(1)).skip(start.saturating_sub(1)).collect(),
            line,
            label: text(&json["label"]),
            replacement: json["suggested_replacement"].as_str().map(str::to_string),
        }
    }
}

fn text(json: &Json) -> String {
    json.as_str().unwrap_or_default().to_string()
}

fn list(json: &Json) -> impl Iterator<Item = &Json> {
    json.as_array().into_iter().flatten()
}
