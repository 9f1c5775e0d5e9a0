//! What could be better in an answer that passes.
//!
//! A tip that has an edit is shown only if the answer still passes after it. One that has none
//! only says what the code does.

use super::diagnostic::Diagnostic;
use super::lints;
use super::pattern::{Holes, Match, in_code, line_of};
use super::remark::Remark;
use crate::course::rust::lexer::{contains, words};
use crate::course::rust::module_files;
use crate::course::syllabus::Step;
use crate::message::{Key, entry, keys};
use crate::probe::Record;

/// More are tried than are shown, because some will fail.
const MAX_TRIED: usize = 5;

/// What a probe may note, that no rule forbids.
const MANNERS: [(&str, Key); 6] = [
    ("unflushed_prompt", keys::tip_unflushed_prompt),
    ("silent_retry", keys::tip_silent_retry),
    ("no_prompt", keys::tip_no_prompt),
    ("replays_from_start", keys::tip_replays_from_start),
    ("clones_at_each_level", keys::tip_clones_at_each_level),
    ("leaves_half_a_file", keys::tip_leaves_half_a_file),
];

/// Habits that no lint knows: the step from which they count, a pattern, and its replacement.
#[rustfmt::skip]
const HABITS: &[(&str, Key, &str, &str)] = &[
    ("1.1", keys::tip_leftover_line, "let _ = ( …names ) ;", ""),
    ("1.1", keys::tip_leftover_printing, "println/eprintln/print/dbg ! ( …text ) ;", ""),
    ("1.2", keys::tip_counting_while, "while @name < …end { …body @name += 1 ; }", COUNTING),
    ("1.2", keys::tip_counting_while, "while @name < …end { …body @name = @name + 1 ; }", COUNTING),
    ("1.5", keys::tip_if_chain,
        "if @name == …a { …x } else if @name == …b { …y } else if @name == …c { …z } else { …rest }",
        "match {name} {\n{a} => { {x} }\n{b} => { {y} }\n{c} => { {z} }\n_ => { {rest} }\n}"),
    ("1.6", keys::tip_unwraps, ". unwrap/expect ( …text )", "?"),
    ("4.5", keys::tip_two_lookups,
        "if @name . contains_key ( …key ) { return @name … ; }",
        "if let Some(&value) = {name}.get({key}) {\nreturn value;\n}"),
];

const COUNTING: &str = "for {name} in {name}..{end} {\n{body}\n}";

/// Faults of behaviour come first, then the compiler's warnings, our own, and clippy's. The last
/// is that the answer avoids what its step practises.
pub fn of(step: &Step, text: &str, notes: &[Record], warnings: &[Diagnostic]) -> Vec<Remark> {
    if words(text) == words(step.model()) {
        return Vec::new();
    }
    let mut tips = Vec::new();
    for (name, key) in MANNERS {
        if notes.iter().any(|note| note.name == name) {
            tips.push(Remark::with_holes(key.0, &Holes::new()));
        }
    }
    let from = |is_clippy: bool| {
        let chosen =
            warnings.iter().filter(move |one| one.code.starts_with("clippy::") == is_clippy);
        chosen.filter_map(|warning| Some((warning.line, of_warning(text, warning)?)))
    };
    let mut lines = Vec::new();
    for (line, tip) in from(false).chain(habits(step, text)).chain(from(true)) {
        // The starter of a step that is there to be debugged is not the learner's own style.
        let is_given = step.shows_callers
            && step.starter().contains(text.lines().nth(line - 1).unwrap_or_default());
        if !is_given && !lines.contains(&line) && tips.iter().all(|known| known.name != tip.name) {
            lines.push(line);
            tips.push(tip);
        }
    }
    if let [term, ..] = step.practises
        && !step.practises.iter().any(|code| contains(text, code))
        && module_files(text, "", "").is_empty()
    {
        tips.push(message!(tip_avoids_the_idea { term }).into());
    }
    tips.truncate(MAX_TRIED);
    tips
}

/// A lint that has no words of its own gets those that it came with, if there is an edit to try.
fn of_warning(text: &str, warning: &Diagnostic) -> Option<Remark> {
    let name = format!("tip.{}", warning.code.trim_start_matches("clippy::"));
    let next = text.get(warning.range.end..)?.split_whitespace().next();
    if let ("unused_variables", Some(next @ ("=>" | "in"))) = (&*warning.code, next) {
        let key = if next == "in" { keys::tip_unused_counter } else { keys::tip_unused_pattern };
        let edit = Match { range: warning.range.clone(), holes: Holes::new() }.replace(text, "_");
        let remark = Remark::with_holes(key.0, &lints::holes(warning));
        return Some(Remark { name, candidates: vec![edit], ..remark });
    }
    let edit = match &*warning.code {
        // The compiler's suggestion only silences the warning.
        "unused_must_use" => Some(
            Match { range: warning.range.end..warning.range.end, holes: Holes::new() }
                .replace(text, "?"),
        ),
        // These suggestions are only the start of an edit.
        "unused_variables"
        | "non_snake_case"
        | "non_upper_case_globals"
        | "clippy::needless_range_loop" => None,
        _ => warning.suggestions.first().cloned(),
    };
    let words =
        if entry(&name).is_some() { &name } else { edit.as_ref().and(Some(keys::tip_lint.0))? };
    let remark = Remark::with_holes(words, &lints::holes(warning));
    Some(Remark { name, candidates: edit.into_iter().collect(), ..remark })
}

/// The first place of each habit, as its line and its tip.
fn habits(step: &Step, text: &str) -> Vec<(usize, Remark)> {
    // Programs and tests may print and unwrap as they like.
    let end = text.find("#[cfg(test)]").or(text.find("#[test]")).unwrap_or(text.len());
    let habits = HABITS.iter().filter(|(from, ..)| step.id >= *from && step.parts()[0].is_call());
    let find = |&(_, key, pattern, template): &(_, Key, _, _)| {
        let mut place = in_code(pattern, text, 0..end, &Holes::new()).into_iter().next()?;
        let line = line_of(text, place.range.start);
        place.holes.push(("line", line.to_string()));
        let candidates = vec![place.replace(text, template)];
        Some((line, Remark { candidates, ..Remark::with_holes(key.0, &place.holes) }))
    };
    habits.filter_map(find).collect()
}
