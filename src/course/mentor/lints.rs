//! The warnings of the compiler and of clippy: which to ask for, and which can explain a failure.

use super::diagnostic::Diagnostic;
use crate::course::judge::Source;
use crate::course::rust::lexer;
use crate::course::syllabus::Step;
use crate::message::{Key, Message, keys};
use crate::probe::Record;
use crate::record;

/// Clippy's usual lints are on. These, usual or not, are on from the step that teaches what they
/// suggest.
const FROM_STEP: &[(&str, &str)] = &[
    ("1.1", "redundant_clone redundant_else manual_string_new needless_continue comparison_chain"),
    ("1.2", "useless_let_if_seq if_not_else"),
    ("1.3", "manual_contains"),
    ("1.4", "manual_let_else"),
    ("1.5", "match_bool"),
    ("1.7", "manual_find range_plus_one clone_on_copy"),
    ("2.4", "needless_range_loop single_char_add_str ptr_arg needless_pass_by_value"),
    ("2.5", "question_mark"),
    ("3.5", "manual_flatten manual_map manual_filter needless_collect explicit_counter_loop"),
    ("4.2", "cloned_instead_of_copied manual_retain"),
];

/// These suggest Rust that the course does not teach, or quarrel with the lessons.
const NEVER: &str = "manual_is_multiple_of manual_memcpy manual_div_ceil manual_range_patterns \
    manual_slice_fill collapsible_match uninlined_format_args doc_lazy_continuation new_without_default";

/// Warnings that nearly always mean a mistake.
const CLUES: &str = "unused_must_use unused_variables unused_assignments unreachable_patterns \
    unreachable_code path_statements unused_comparisons unconditional_recursion irrefutable_let_patterns \
    clippy::reversed_empty_ranges clippy::never_loop clippy::eq_op clippy::no_effect clippy::erasing_op \
    clippy::ifs_same_cond clippy::if_same_then_else clippy::while_immutable_condition \
    clippy::absurd_extreme_comparisons clippy::impossible_comparisons clippy::self_assignment \
    clippy::almost_swapped clippy::bad_bit_mask clippy::min_max clippy::overly_complex_bool_expr \
    clippy::mut_range_bound clippy::only_used_in_recursion clippy::modulo_one";

pub fn flags(step: &Step) -> Vec<String> {
    let mut flags = vec!["-Aunknown_lints".to_string()];
    for (from, lints) in FROM_STEP.iter().chain(&[("never", NEVER)]) {
        let level = if step.id >= *from { 'W' } else { 'A' };
        flags.extend(lints.split(' ').map(|lint| format!("-{level}clippy::{lint}")));
    }
    flags
}

/// A warning about the learner's file as a record of this `name`, with its place and its advice.
pub fn record(name: &str, warning: &Diagnostic) -> Option<Record> {
    let span = warning.spans.first().filter(|span| span.place.file.starts_with("exercises/"))?;
    let mut spans = warning.children.iter().flat_map(|child| &child.spans);
    let better = spans.find_map(|span| span.replacement.clone()).unwrap_or_default();
    let (line, code, message) = (span.place.line, span.code.trim(), warning.message.as_str());
    Some(Record { name: name.to_string(), ..record!(warning { line, code, message, better }) })
}

/// The first warning in `function`, or else anywhere, that may explain why it fails.
pub fn clue(source: &Source, function: &str, warnings: &[Diagnostic]) -> Option<Message> {
    // Code that is still to be written leaves its arguments unused.
    let in_unwritten = |warning: &Diagnostic| {
        let below = source.text().lines().skip(warning.place().map_or(0, |place| place.line - 1));
        below.take_while(|line| !line.starts_with('}')).any(|line| lexer::contains(line, "todo!"))
    };
    let is_clue = |warning: &&Diagnostic| {
        let is_write = warning.code == "unused_must_use" && warning.message.contains("`Result`");
        CLUES.split(' ').any(|lint| lint == warning.code)
            && !in_unwritten(warning)
            && !(is_write && is_output(warning))
    };
    let start = source
        .text()
        .lines()
        .position(|line| line.contains(&format!("fn {function}(")))
        .unwrap_or(0);
    let mut clues = Vec::from_iter(warnings.iter().filter(is_clue));
    // An inner name that hides an outer one leaves both unused, and the inner one tells why.
    let unused = |warning: &Diagnostic| {
        (warning.code == "unused_variables").then(|| warning.spans[0].code.clone())
    };
    if let Some(inner) = (1..clues.len()).find(|&at| {
        unused(clues[at])
            .is_some_and(|name| clues[..at].iter().any(|outer| unused(outer) == Some(name.clone())))
    }) {
        return remark(keys::clue_shadows, clues[inner]);
    }
    // So does a `mut` variable that never changes, because a later `let` has its name.
    let is_let_again = |warning: &&Diagnostic| {
        let name =
            warning.spans.first().map_or("", |span| span.code.trim_start_matches("mut ").trim());
        let mut later = source.text().lines().skip(warning.place().map_or(0, |place| place.line));
        let declares =
            |line: &str| lexer::words(line.split('=').next().unwrap_or(line)).contains(&name);
        warning.code == "unused_mut"
            && later.any(|line| line.trim_start().starts_with("let ") && declares(line))
    };
    if let Some(warning) = warnings.iter().find(is_let_again) {
        return remark(keys::clue_let_again, warning);
    }
    clues.sort_by_key(|warning| warning.place().is_some_and(|place| place.line <= start));
    let warning = clues.first()?;
    let name = match &*warning.code {
        "unused_variables" => keys::clue_unused,
        "unused_assignments" => keys::clue_never_read,
        "unused_must_use" if warning.message.contains("comparison") => keys::clue_compares,
        "unused_must_use" => keys::clue_dropped,
        "unreachable_patterns" => keys::clue_unreachable_arm,
        "clippy::reversed_empty_ranges" => keys::clue_empty_range,
        "clippy::never_loop" => keys::clue_never_loops,
        _ => keys::clue_other,
    };
    remark(name, warning)
}

fn remark(key: Key, warning: &Diagnostic) -> Option<Message> {
    let span = warning.spans.first().filter(|span| span.place.file.starts_with("exercises/"))?;
    Some(Message::new(
        key,
        &[("line", &span.place.line), ("code", &span.code.trim()), ("message", &warning.message)],
    ))
}

/// Whether a dropped `Result` is that of writing, which cannot fail in a check.
fn is_output(warning: &Diagnostic) -> bool {
    warning.spans.first().is_some_and(|span| {
        ["write", "flush", "announce"].iter().any(|word| span.code.contains(word))
    })
}
