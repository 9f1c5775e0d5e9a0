//! The mentor's review in words.

use super::report::{Line, Role, Words, describe, own_tests, sanitize};
use crate::course::judge::{Finding, Source};
use crate::course::mentor::{Diagnostic, Review};
use crate::course::syllabus::Step;

pub fn lines(step: &Step, source: &Source, review: &Review) -> Vec<Line> {
    let Review { report, diagnostics, causes } = review;
    if let Finding::DoesNotCompile(_) = report.finding {
        return compile_errors(step, source, diagnostics);
    }
    let mut clues = Vec::new();
    if !diagnostics.is_empty() {
        let warnings =
            diagnostics.iter().take(2).map(|one| sanitize(one.rendered.trim(), 20) + "\n\n");
        clues = Role::Detail.lines(&format!(
            "The compiler's warnings may be a clue:\n\n{}",
            String::from_iter(warnings)
        ));
    }
    clues.extend(causes.iter().flat_map(|cause| Role::Cause.lines(&Words::of(step).say(cause))));
    [describe(step, source, &report.finding, clues), own_tests(&report.own_tests)].concat()
}

/// Errors in the learner's file are shown as they are. Errors in a probe mean a wrong signature.
fn compile_errors(step: &Step, source: &Source, errors: &[Diagnostic]) -> Vec<Line> {
    let file = step.file();
    let own = Vec::from_iter(errors.iter().filter(|error| error.probe().is_none()));
    let parts = step.parts();
    let part = errors.first().and_then(Diagnostic::probe).and_then(|index| parts.get(index));
    let Some(part) = part.filter(|_| own.is_empty()) else {
        let mut lines =
            Role::Verdict.lines(&format!("{file} does not compile. The compiler says:"));
        for error in own.iter().take(3) {
            lines.extend(Role::Detail.lines(&format!("\n{}", sanitize(error.rendered.trim(), 40))));
        }
        return lines;
    };
    let head = format!("fn {}(", part.name);
    let mut text = "\n".to_string();
    for signature in [&*head].iter().chain(part.needs).filter_map(|piece| step.signature(piece)) {
        text += &format!("    {}\n", signature.replace('\n', "\n    "));
    }
    text.push('\n');
    // A complaint about a `?` is about the probe's own, and would only mislead.
    if !errors[0].message.contains("`?`") {
        text += &format!("The compiler says: error: {}\n", errors[0].message);
    }
    text += &match source.text().lines().position(|line| line.contains(&head)) {
        Some(index) => format!("Yours is at {file}:{}", index + 1),
        None => format!("Add it to {file}"),
    };
    let verdict =
        format!("the check cannot call `{}`. It needs exactly this, `pub` included:", part.name);
    [Role::Verdict.lines(&verdict), Role::Detail.lines(&text)].concat()
}
