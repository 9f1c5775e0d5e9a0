//! An answer must not come from its step's own model. It may be compared with it.

use std::ops::Range;

use super::report::Finding;
use super::source::Source;
use crate::course::check::{CheckKind, Location};
use crate::course::rust::lexer::{Token, closing, tokens, words};
use crate::course::rust::uses_function;
use crate::course::syllabus::Step;
use crate::probe::Record;

/// How the names of the macros start that only report a value.
const REPORTS: [&str; 6] = ["assert", "debug_assert", "print", "eprint", "unprinted", "panic"];

/// The first call of the model in `notes` that the answer may have come from.
pub fn find(source: &Source, notes: &[Record]) -> Option<Finding> {
    notes.iter().filter(|note| note.name == "own_model").find_map(|note| {
        let place = Location::of(note).filter(|place| source.line(place).is_some());
        let function = note.get("function")?.text().to_string();
        let is_test = place.as_ref().is_some_and(|place| only_compares(source, place));
        (!is_test).then_some(Finding::UsesOwnModel { function, place })
    })
}

/// A whole program sends no notes, so its text is searched for a function of the step's name.
pub fn find_in_program(step: &Step, source: &Source) -> Option<Finding> {
    let CheckKind::Program { .. } = step.kind() else { return None };
    uses_function(&source.words(), &step.chapter[..3], step.name)
        .then(|| Finding::UsesOwnModel { function: step.name.to_string(), place: None })
}

/// Whether what is called at `place` is only asserted or printed, at once or through a variable.
fn only_compares(source: &Source, place: &Location) -> bool {
    let text = source.file(&place.file).unwrap_or_default();
    let mut before: String = text.split_inclusive('\n').take(place.line - 1).collect();
    before.extend(text[before.len()..].chars().take(place.column - 1));
    let call = words(&before).len();
    let code = tokens(text);
    let reports = reports(&code);
    let is_reported = |index: usize| reports.iter().any(|report| report.contains(&index));
    let start = statement_start(&code, call);
    match words(text)[start..] {
        _ if is_reported(call) => true,
        ["let", name, ":" | "=", ..] => {
            let scope = (call..code.len()).take_while(|&at| code[at].depth >= code[start].depth);
            let mut uses = scope.filter(|&at| code[at].text == name).peekable();
            name != "_" && uses.peek().is_some() && uses.all(is_reported)
        }
        _ => false,
    }
}

/// The tokens of each `assert!`, `println!` and so on. If one is all that an `if` does, the
/// condition is included.
fn reports(code: &[Token]) -> Vec<Range<usize>> {
    let mut reports = Vec::new();
    for name in 1..code.len().saturating_sub(2) {
        if code[name + 1].text == "!" && REPORTS.iter().any(|it| code[name].text.starts_with(it)) {
            let end = closing(code, name + 2);
            let mut after = code.iter().skip(end + 1).map(|it| it.text).skip_while(|&it| it == ";");
            let is_alone = code[name - 1].text == "{"
                && after.next() == Some("}")
                && after.next() != Some("else");
            reports.push(if is_alone { statement_start(code, name - 1) } else { name }..end);
        }
    }
    reports
}

fn statement_start(code: &[Token], index: usize) -> usize {
    code[..index].iter().rposition(|token| ";{}".contains(token.text)).map_or(0, |end| end + 1)
}
