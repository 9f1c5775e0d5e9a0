//! The warnings of the compiler and of clippy: which to ask for, and which can explain a failure.

use super::diagnostic::Diagnostic;
use super::pattern::{Holes, in_code};
use super::remark::Remark;
use crate::course::rust::lexer;
use crate::course::syllabus::Step;
use crate::message::{Key, keys};

/// Clippy's usual lints are on. These, usual or not, are on from the step that teaches what they
/// suggest.
const FROM_STEP: &[(&str, &str)] = &[
    ("1.1", "redundant_clone redundant_else manual_string_new needless_continue comparison_chain"),
    ("1.2", "useless_let_if_seq if_not_else"),
    ("1.4", "manual_let_else"),
    ("1.5", "match_bool"),
    ("1.7", "manual_find range_plus_one clone_on_copy"),
    ("2.4", "needless_range_loop single_char_add_str ptr_arg needless_pass_by_value"),
    ("2.5", "question_mark"),
    ("3.5", "manual_flatten manual_map manual_filter needless_collect explicit_counter_loop"),
    ("4.2", "cloned_instead_of_copied manual_retain manual_contains manual_range_contains"),
];

/// These suggest Rust that the course does not teach, or quarrel with the lessons.
const NEVER: &str = "manual_is_multiple_of manual_memcpy manual_div_ceil manual_range_patterns \
    manual_slice_fill collapsible_match uninlined_format_args doc_lazy_continuation new_without_default";

/// Warnings that nearly always mean a mistake, beside those that have words of their own.
const CLUES: &str = "unreachable_code path_statements unused_comparisons unconditional_recursion irrefutable_let_patterns \
    clippy::eq_op clippy::no_effect clippy::erasing_op \
    clippy::ifs_same_cond clippy::if_same_then_else \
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

/// What an entry about `warning` may use.
pub fn holes(warning: &Diagnostic) -> Holes {
    let Diagnostic { line, snippet, message, .. } = warning;
    vec![("line", line.to_string()), ("code", snippet.clone()), ("message", message.clone())]
}

/// The first warning in `function`, or else anywhere in `text`, that may explain why it fails.
pub fn clue(text: &str, function: &str, warnings: &[Diagnostic]) -> Option<Remark> {
    if lexer::contains(text, "^ 2") {
        return Some(message!(clue_caret).into());
    }
    let start = text.find(&format!("fn {function}(")).unwrap_or(0);
    let clues =
        warnings.iter().filter_map(|warning| Some((meaning(text, warning, warnings)?, warning)));
    let (key, warning) = clues
        .min_by_key(|(key, warning)| (*key == keys::clue_unused, warning.range.start < start))?;
    Some(Remark::with_holes(key.0, &holes(warning)))
}

fn meaning(text: &str, warning: &Diagnostic, all: &[Diagnostic]) -> Option<Key> {
    let is_hidden = |outer: &Diagnostic| {
        // Another function, or another arm of a `match`, is no outer scope.
        let between = text.get(outer.range.end..warning.range.start).unwrap_or("\n}");
        let is_in_arm = between.lines().next().is_some_and(|rest| rest.contains("=>"));
        let is_outer = outer.line < warning.line && !between.contains("\n}") && !is_in_arm;
        outer.code == warning.code && outer.snippet == warning.snippet && is_outer
    };
    let rest = warning.range.start..text.len();
    let is_let_again = || {
        let later = in_code("^ mut @name … let @name", text, rest.clone(), &Holes::new());
        !later.is_empty()
    };
    let is_output =
        ["write", "flush", "announce"].iter().any(|word| warning.snippet.contains(word));
    // Code that is still to be written leaves its arguments unused.
    if lexer::contains(text.get(rest.clone())?.split("\n}").next()?, "todo!") {
        return None;
    }
    Some(match &*warning.code {
        "unused_variables" if all.iter().any(is_hidden) => keys::clue_shadows,
        "unused_variables" => keys::clue_unused,
        "unused_mut" if is_let_again() => keys::clue_let_again,
        "unused_assignments" => keys::clue_never_read,
        "unused_must_use" if warning.message.contains("comparison") => keys::clue_compares,
        // Writing cannot fail in a check.
        "unused_must_use" if !is_output => keys::clue_dropped,
        "dead_code" if warning.message.starts_with("function") => keys::clue_never_called,
        "unreachable_patterns" => keys::clue_unreachable_arm,
        "clippy::reversed_empty_ranges" => keys::clue_empty_range,
        "clippy::while_immutable_condition" => keys::clue_same_condition,
        "clippy::never_loop" => keys::clue_never_loops,
        code if CLUES.split(' ').any(|lint| lint == code) => keys::clue_other,
        _ => return None,
    })
}
