//! A report with the mentor's remarks: the verdict, then its cause, then the detail.

use super::report::{Role, TextLine, describe, own_tests, sanitize};
use crate::course::judge::{Finding, Source};
use crate::course::mentor::{Advice, Diagnostic, Effect, Explanation};
use crate::course::syllabus::Step;
use crate::message::{Message, join, keys, list};

/// The most lines of the compiler's own text that are shown.
const MAX_ERROR_LINES: usize = 26;

/// Until the advice is final, these are the lines that the final report starts with.
pub fn lines(step: &Step, source: &Source, advice: &Advice) -> Vec<TextLine> {
    let report = &advice.report;
    if let (Finding::DoesNotCompile(_), Some(explanation)) = (&report.finding, &advice.explanation)
    {
        return match explanation.part {
            Some(part) => wrong_signature(step, source, part, explanation),
            None => {
                let verdict =
                    Role::Verdict.lines(&message!(report_does_not_compile { file: step.file() }));
                let mut lines = [verdict, compile_error(source, explanation)].concat();
                let error = &explanation.errors[0];
                // A syntax error has no code, and nothing to do with names.
                if error.is_in_macro
                    && (!error.code.is_empty() || error.holes("cannot find").is_some())
                {
                    lines.extend(Role::Verdict.lines(&message!(report_inside_macro)));
                }
                lines
            }
        };
    }
    let causes = list(advice.causes.iter().map(|cause| &cause.text), keys::list_space);
    let mut lines = describe(step, source, &report.finding, paragraph(Role::Cause, &causes));
    if report.was_muted {
        lines.extend(Role::Prose.lines(&keys::report_muted));
    }
    lines.extend(own_tests(&report.own_tests));
    if let Some(explanation) = &advice.explanation {
        lines.extend(Role::Alert.lines(&keys::report_tests_do_not_compile));
        lines.extend(compile_error(source, explanation));
    }
    if !advice.is_final() {
        return lines;
    }
    lines.extend(paragraph(Role::Prose, &join(&advice.seen_in_run, "")));
    for tip in advice.tips() {
        lines.extend(paragraph(Role::Tip, &message!(report_tip { tip: tip.text }).to_string()));
        // A longer edit would hide the other tips, and the words describe it.
        let change = tip.edit.as_ref().map(|edit| change(source.text(), &edit.text).1);
        lines.extend(change.filter(|change| change.len() == 2).unwrap_or_default());
    }
    if let Finding::Passed { .. } = report.finding {
        lines.extend(
            Role::Command.lines(&message!(report_onward { command: step.showcase, id: step.id })),
        );
    }
    lines
}

/// Text that may hold the learner's code, and so gets no control over the terminal.
fn paragraph(role: Role, text: &str) -> Vec<TextLine> {
    role.lines(&text.replace(char::is_control, " "))
}

fn compile_error(source: &Source, Explanation { errors, idea, .. }: &Explanation) -> Vec<TextLine> {
    let mut lines = Role::Detail.lines(&format!("\n{}\n\n", excerpt(&errors[0])));
    lines[1].role = Role::Alert;
    lines.extend(paragraph(Role::Cause, &idea.text));
    if errors.len() > 1 {
        lines.extend(Role::Prose.lines(&message!(report_more_errors { count: errors.len() - 1 })));
    }
    if let Some(edit) = &idea.edit {
        let (line, change) = change(source.text(), &edit.text);
        let caption = match edit.effect {
            Effect::Passes => keys::edit_passes,
            Effect::Compiles => keys::edit_compiles,
            _ => keys::edit_removes_error,
        };
        lines.extend(Role::Prose.lines(&Message::new(caption, &[("line", &line)])));
        lines.extend(change);
    }
    lines
}

/// The number of the first line that differs, and the lines that go and come.
fn change(before: &str, after: &str) -> (usize, Vec<TextLine>) {
    let before: Vec<&str> = before.lines().collect();
    let after: Vec<&str> = after.lines().collect();
    let start = before.iter().zip(&after).take_while(|(old, new)| old == new).count();
    let ends = before[start..].iter().rev().zip(after[start..].iter().rev());
    let same_end = ends.take_while(|(old, new)| old == new).count();
    let mut before = &before[start..before.len() - same_end];
    let mut after = &after[start..after.len() - same_end];
    let mut lines = Vec::new();
    let mut kept = 0;
    while !before.is_empty() || !after.is_empty() {
        let (sign, line) = match before.first() {
            Some(old) if after.first() == Some(old) => {
                (' ', before.split_off_first().and(after.split_off_first()))
            }
            Some(old) if !after.contains(old) => ('-', before.split_off_first()),
            _ => ('+', after.split_off_first()),
        };
        // Of the lines that stay between two changes, the first shows where they belong.
        kept = if sign == ' ' { kept + 1 } else { 0 };
        let line = if kept == 2 { "..." } else { line.map_or("", |line| line.trim()) };
        if kept <= 2 && !line.is_empty() {
            lines.extend(Role::Detail.lines(&format!("  {sign} {}", sanitize(line, 1))));
        }
    }
    (start + 1, lines)
}

/// The compiler's message and its picture of the code. Its suggestions have not been tried, and so
/// they are left out. Its notes are shown only if there is no picture.
fn excerpt(error: &Diagnostic) -> String {
    let is_note = |line: &str| {
        ["help:", "note:", "= "].iter().any(|word| line.trim_start().starts_with(word))
    };
    let lines = error.rendered.lines().take_while(|line| error.line == 0 || !is_note(line));
    let is_blank = |line: &str| line.trim_matches([' ', '|']).is_empty();
    let without_help = |line| match str::split_once(line, " help: ") {
        Some((picture, _)) => Some(picture).filter(|picture| !is_blank(picture)),
        None => Some(line),
    };
    let mut lines: Vec<&str> = lines.filter_map(without_help).collect();
    while lines.pop_if(|line| is_blank(line)).is_some() {}
    // The check compiles the file as a module of that name, which the learner never wrote.
    sanitize(&lines.join("\n").replace("exercise::", ""), MAX_ERROR_LINES)
}

/// The file compiles by itself, and the probe of this part cannot call it.
fn wrong_signature(
    step: &Step,
    source: &Source,
    part: usize,
    explanation: &Explanation,
) -> Vec<TextLine> {
    let part = &step.parts()[part];
    let error = sanitize(&explanation.errors[0].message, 1);
    if part.is_macro() {
        return Role::Verdict.lines(&message!(report_macro_call { name: part.name, error }));
    }
    let heads = [format!("fn {}(", part.name), format!("fn {}<", part.name)];
    let mut lines = Role::Verdict.lines(&explanation.idea.text);
    let pieces = heads.iter().map(String::as_str).chain(part.needs.iter().copied());
    let signatures = join(pieces.filter_map(|piece| step.signature(piece)), "\n");
    lines.extend(
        Role::Detail
            .lines(&format!("\n{signatures}\n\n").replace('\n', "\n    ").trim_end_matches(' ')),
    );
    // A complaint about a `?` is about the probe's own, and would only mislead.
    if !error.contains("`?`") {
        lines.extend(Role::Detail.lines(&message!(report_signature_error { error })));
    }
    let file = step.file();
    let index = source.text().lines().position(|line| heads.iter().any(|head| line.contains(head)));
    lines.extend(Role::Detail.lines(&match index {
        Some(index) => message!(report_signature_at { file, line: index + 1 }),
        None => message!(report_signature_missing { file }),
    }));
    lines
}
