//! All that is known of a class, for other programs. docs/teaching.md lists the fields.

use jzon::{JsonValue, object};

use super::feedback::{label, report};
use super::summary::cause_text;
use crate::class::grade::{Grade, StudentGrades};
use crate::class::summary::{StepSummary, StudentGroup, summarize};
use crate::text::report::Role;

pub fn json(rows: &[StudentGrades]) -> String {
    let class =
        object! { students: array(rows, &student), summary: array(&summarize(rows), &step) };
    class.pretty(2) + "\n"
}

fn array<T>(items: &[T], convert: &dyn Fn(&T) -> JsonValue) -> Vec<JsonValue> {
    items.iter().map(convert).collect()
}

fn student(row: &StudentGrades) -> JsonValue {
    let notes = row.problems.iter().cloned().chain(row.grades.iter().filter_map(Grade::choice));
    object! {
        folder: row.name.as_str(),
        total: row.total(),
        notes: notes.map(|note| note.to_string()).collect::<Vec<_>>(),
        steps: array(&row.grades, &cell),
    }
}

fn cell(grade: &Grade) -> JsonValue {
    object! {
        step: grade.step.id,
        verdict: label(grade.verdict),
        file: grade.file.as_deref(),
        cause: cause_text(grade),
        tips: grade.feedback.as_ref().map_or(Vec::new(), |it| it.paragraphs(Role::Tip)),
        report: report(grade),
    }
}

fn step(summary: &StepSummary) -> JsonValue {
    let [passed, failing, not_started, error] = summary.counts;
    let cause = |group: &StudentGroup| {
        object! { cause: cause_text(group.example), folders: group.names.clone() }
    };
    let equal =
        |group: &StudentGroup| object! { is_model: group.is_model(), folders: group.names.clone() };
    object! {
        step: summary.step.id,
        passed: passed,
        failing: failing,
        not_started: not_started,
        error: error,
        causes: array(&summary.causes, &cause),
        equal_answers: array(&summary.equal_answers, &equal),
    }
}
