//! The compiler's messages, read from its JSON.

use std::ops::Range;

use jzon::JsonValue as Json;

use super::pattern::{Holes, in_text};
use crate::course::judge::{GLUE, Source};
use crate::course::rust::lexer::is_in_word;
use crate::probe::sorted_by;

/// An error or a warning.
#[derive(Clone)]
pub struct Diagnostic {
    pub is_error: bool,
    /// Such as `E0382`, `unused_variables` or `clippy::len_zero`. Syntax errors have none.
    pub code: String,
    pub message: String,
    /// The whole of it, as the compiler would print it.
    pub rendered: String,
    /// Whether it is in code that the learner's macro writes for the check.
    pub is_in_macro: bool,
    /// Its message, its notes and its labels, with short names for types.
    texts: Vec<String>,
    /// The file, the line and the bytes that it points at.
    pub file: String,
    pub line: usize,
    pub range: Range<usize>,
    /// The code there, as far as it lies on that line.
    pub snippet: String,
    /// For each of the compiler's suggestions, the whole file after it.
    pub suggestions: Vec<String>,
}

impl Diagnostic {
    /// The messages in `log`, without those that only sum the others up.
    pub fn read_all(log: &str, source: &Source) -> Vec<Diagnostic> {
        let is_summary = |one: &Diagnostic| one.line == 0 && one.holes("aborting due to").is_some();
        let all = log.lines().filter_map(|line| jzon::parse(line).ok());
        all.map(|json| Diagnostic::read(&json, source)).filter(|one| !is_summary(one)).collect()
    }

    fn read(json: &Json, source: &Source) -> Diagnostic {
        let mut span =
            json["spans"].members().find(|span| span["is_primary"] == true).unwrap_or(&Json::Null);
        // Inside one of the standard library's macros, the learner's call is the place to show.
        while source.file(&file(span)).is_none() && span["expansion"].is_object() {
            span = &span["expansion"]["span"];
        }
        let mut texts = Vec::new();
        let mut suggestions = Vec::new();
        for part in [json].into_iter().chain(json["children"].members()) {
            texts.push(short_names(&text(&part["message"])));
            texts.extend(part["spans"].members().map(|span| short_names(&text(&span["label"]))));
            // The compiler makes "a value" up, such as 42, and an "extra argument" was meant for something.
            if ![" a value", "extra argument"].iter().any(|it| text(&part["message"]).contains(it))
            {
                suggestions.extend(apply(&part["spans"], source));
            }
        }
        let code = source.file(&file(span)).and_then(|text| text.get(range(span)));
        let line = span["line_start"].as_usize().unwrap_or(0);
        let mut rendered = text(&json["rendered"]);
        let is_in_macro = code.is_some() && rendered.contains(GLUE);
        // For an error inside the learner's macro, the compiler draws the check's call of it.
        if is_in_macro && rendered.contains(&format!("--> {GLUE}:")) {
            let heading = rendered.lines().next().unwrap_or_default();
            let code = text(&span["text"][0]["text"]);
            rendered = format!("{heading}\n --> {}:{line}\n{line} | {code}", file(span));
        }
        Diagnostic {
            is_error: text(&json["level"]).starts_with("error"),
            code: text(&json["code"]["code"]),
            message: texts[0].clone(),
            rendered,
            is_in_macro,
            texts,
            file: file(span),
            line,
            range: range(span),
            snippet: code.and_then(|code| code.lines().next()).unwrap_or_default().trim().into(),
            suggestions,
        }
    }

    /// The holes of `pattern`, in the first of its texts that fits.
    pub fn holes(&self, pattern: &'static str) -> Option<Holes> {
        self.texts.iter().find_map(|text| in_text(pattern, text))
    }

    /// The index of the probe that this is about, if it is not about the learner's files.
    pub fn probe(&self) -> Option<usize> {
        self.line.checked_sub(2).filter(|_| self.file == GLUE)
    }
}

/// The exercise's file after each suggestion in `spans`. Several spans make one suggestion, and
/// the next suggestion starts at the same place again.
fn apply(spans: &Json, source: &Source) -> Vec<String> {
    let is_usable = |span: &Json| {
        span["suggested_replacement"].is_string()
            && source.file(&file(span)) == Some(source.text())
            && source.text().get(range(span)).is_some()
    };
    let spans: Vec<&Json> = spans.members().take_while(|span| is_usable(span)).collect();
    let Some(first) = spans.first().map(|span| range(span)) else { return Vec::new() };
    let edit = |suggestion: &[&Json]| {
        let mut edited = String::new();
        let mut done = 0;
        for span in sorted_by(suggestion.to_vec(), |span| (range(span).start, range(span).end)) {
            edited += source.text().get(done..range(span).start)?;
            edited += span["suggested_replacement"].as_str()?;
            done = range(span).end;
        }
        Some(edited + &source.text()[done..])
    };
    spans.chunk_by(|_, next| range(next) != first).filter_map(edit).collect()
}

/// Text in which types have their short names, and numbers of no settled type have one.
fn short_names(text: &str) -> String {
    let mut short = text.replace("{integer}", "integer").replace("{float}", "float");
    for start in ["arraycade::", "exercise::", "std::"] {
        while let Some(at) = short.find(start) {
            let path = short[at..].split(|symbol| !is_in_word(symbol) && symbol != ':').next();
            short.replace_range(
                at..at + path.and_then(|path| path.rfind("::")).unwrap_or(0) + 2,
                "",
            );
        }
    }
    short
}

fn file(span: &Json) -> String {
    text(&span["file_name"]).replace('\\', "/")
}

fn range(span: &Json) -> Range<usize> {
    span["byte_start"].as_usize().unwrap_or(0)..span["byte_end"].as_usize().unwrap_or(0)
}

fn text(json: &Json) -> String {
    json.as_str().unwrap_or_default().to_string()
}
