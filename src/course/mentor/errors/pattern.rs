//! Patterns with named holes, for the compiler's messages and for code.

use crate::course::mentor::diagnostic::Diagnostic;
use crate::course::rust::lexer::{is_in_word, words};
use crate::probe::Record;

/// Looks for `pattern` in `text`. Each `{name}` stands for the text up to what follows it, and
/// becomes a field of `found`.
pub fn in_text(pattern: &str, text: &str, mut found: Record) -> Option<Record> {
    let mut pieces = pattern.split('{');
    let mut rest = text.split_once(pieces.next()?)?.1;
    for piece in pieces {
        let (name, next) = piece.split_once('}')?;
        let (value, after) = if next.is_empty() { (rest, "") } else { rest.split_once(next)? };
        (found, rest) = (found.with(name, plain_types(value)), after);
    }
    Some(found)
}

/// The same, in an error's message, its labels and its notes. After `line:`, the pattern is one of
/// [`in_code`] for the error's line.
pub fn in_error(pattern: &str, error: &Diagnostic, found: Record) -> Option<Record> {
    if let Some(code) = pattern.strip_prefix("line: ") {
        return in_code(code, &error.spans.first()?.line, found);
    }
    let all = || [error].into_iter().chain(&error.children);
    let labels = all().flat_map(|one| &one.spans).map(|span| &span.label);
    all()
        .map(|one| &one.message)
        .chain(labels)
        .find_map(|text| in_text(pattern, text, found.clone()))
}

/// Looks for `pattern` among the tokens of `line`. Its pieces stand between spaces: `^` and `$` are
/// the line's ends, `a/b` is either token, `@name` is any word, and `…` is any tokens.
pub fn in_code(pattern: &str, line: &str, found: Record) -> Option<Record> {
    let code = [vec!["^"], words(line), vec!["$"]].concat();
    let pattern = Vec::from_iter(pattern.split(' '));
    (0..code.len()).find_map(|start| starts_with(&pattern, &code[start..], found.clone()))
}

fn starts_with(pattern: &[&str], code: &[&str], found: Record) -> Option<Record> {
    match (pattern, code) {
        ([], _) => Some(found),
        (["…", rest @ ..], _) => {
            (0..code.len()).find_map(|skip| starts_with(rest, &code[skip..], found.clone()))
        }
        ([wanted, rest @ ..], [token, after @ ..]) => match wanted.strip_prefix('@') {
            Some(name) if token.starts_with(is_in_word) => {
                starts_with(rest, after, found.with(name, *token))
            }
            None if wanted == token || wanted.split('/').any(|one| one == *token) => {
                starts_with(rest, after, found)
            }
            _ => None,
        },
        _ => None,
    }
}

/// Text in which types have their short names, and whole numbers of no settled type have one.
pub fn plain_types(text: &str) -> String {
    let mut plain = text.replace("{integer}", "integer").replace("{float}", "float");
    for start in ["arraycade::", "exercise::", "std::"] {
        while let Some(at) = plain.find(start) {
            let path = plain[at..]
                .split(|symbol| !is_in_word(symbol) && symbol != ':')
                .next()
                .unwrap_or(start);
            plain.replace_range(at..at + path.rfind("::").map_or(start.len(), |last| last + 2), "");
        }
    }
    plain
}

/// Code that is short enough for a sentence.
pub fn shorten(code: &str) -> String {
    if code.chars().count() <= 36 {
        code.to_string()
    } else {
        code.chars().take(32).chain(['…']).collect()
    }
}
