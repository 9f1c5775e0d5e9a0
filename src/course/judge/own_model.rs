//! An answer must not come from its step's own model. It may be compared with it.

use super::outline::outline;
use super::report::Finding;
use super::source::Source;
use crate::course::check::{CheckKind, Location};
use crate::course::rust::lexer::{rest_of_block, words};
use crate::course::syllabus::Step;
use crate::probe::Record;

/// The first call of the model in `notes` that the answer may have come from.
pub fn find(source: &Source, notes: &[Record]) -> Option<Finding> {
    notes.iter().filter(|note| note.name == "own_model").find_map(|note| {
        let place = Location::of(note).filter(|place| source.line(place).is_some());
        let function = note.get("function")?.text().to_string();
        let is_test = place.as_ref().is_some_and(|place| only_compares(source, place));
        (!is_test).then_some(Finding::UsesOwnModel { function, place })
    })
}

/// A whole program sends no notes, so its text is searched for the model's public functions.
pub fn find_in_program(step: &Step, source: &Source) -> Option<Finding> {
    let chapter = &step.chapter[..3];
    if !matches!(step.parts()[0].kind, CheckKind::Program { .. }) || !source.contains(chapter) {
        return None;
    }
    let is_used = |name: &String| {
        let has = |form: &str| source.contains(&form.replace("NAME", name));
        has(&format!("{chapter}::NAME")) || has("NAME as") || (has("NAME(") && !has("fn NAME"))
    };
    let items = outline(&Source::new(step, step.model())).into_iter();
    let function = items
        .filter(|item| item.kind == "fn" && item.is_pub)
        .map(|item| item.name)
        .find(is_used)?;
    Some(Finding::UsesOwnModel { function, place: None })
}

/// Whether what is called at `place` is only asserted or printed, at once or under a name.
fn only_compares(source: &Source, place: &Location) -> bool {
    let text = source.file(&place.file).unwrap_or_default();
    let above: String = text.split_inclusive('\n').take(place.line - 1).collect();
    let at = words(
        &(above
            + &String::from_iter(
                source.line(place).unwrap_or_default().chars().take(place.column - 1),
            )),
    )
    .len();
    let words = words(text);
    let start = words[..at]
        .iter()
        .rposition(|word| [";", "{", "}"].contains(word))
        .map_or(0, |end| end + 1);
    let is_harmless =
        |index: usize| is_in_report(&words[..index]) || guards_a_report(&words[index..]);
    match words[start..] {
        _ if is_harmless(at) => true,
        ["let", name, ":" | "=", ..] if name != "_" => {
            let uses = Vec::from_iter(
                (at..at + rest_of_block(&words[at..])).filter(|&index| words[index] == name),
            );
            !uses.is_empty() && uses.into_iter().all(is_harmless)
        }
        _ => false,
    }
}

fn reports(name: &str) -> bool {
    ["assert", "debug_assert", "print", "eprint", "unprinted", "panic"]
        .iter()
        .any(|start| name.starts_with(start))
}

/// Whether the code that follows `before` stands inside an `assert!`, a `println!` or the like.
fn is_in_report(before: &[&str]) -> bool {
    let mut open = Vec::new();
    for index in 0..before.len() {
        match before[..=index] {
            [.., name, "!", "("] => open.push(reports(name)),
            [.., "("] => open.push(false),
            [.., ")"] => drop(open.pop()),
            _ => {}
        }
    }
    open.contains(&true)
}

/// Whether `code` is the end of the condition of an `if` that holds just one such macro.
fn guards_a_report(code: &[&str]) -> bool {
    let Some(brace) = code.iter().position(|word| [";", "{", "}"].contains(word)) else {
        return false;
    };
    let (block, after) = code[brace + 1..].split_at(rest_of_block(&code[brace + 1..]));
    matches!(code[brace..], ["{", name, "!", ..] if reports(name))
        && !block[..block.len() - 1].contains(&";")
        && after.get(1) != Some(&"else")
}
