//! Beginners' attempts get the right explanation or tip. The attempts are model-written, and their
//! rows in `attempts.tsv` are model-labelled.

use std::fs;

use arraycade::course::judge::Verdict;
use arraycade::course::syllabus::STEPS;
use arraycade::text::style::Style;

use crate::course::{judge, step};
use crate::support::root;

/// Each row has a file, its kind, the records that the mentor must find, and the mistake.
fn assert_explained(kind: &str) {
    let folder = root().join("tests/arraycade/attempts");
    let table = fs::read_to_string(folder.join("attempts.tsv")).unwrap();
    let rows = table.lines().map(|row| Vec::from_iter(row.split('\t')));
    let rows = Vec::from_iter(rows.filter(|row| row[1] == kind));
    assert!(rows.len() >= 9);
    let mut faults = Vec::new();
    for row in rows {
        let step = step(row[0].split('-').next().unwrap());
        let feedback = judge(step, &fs::read_to_string(folder.join(row[0])).unwrap());
        let report = feedback.render(step, Style::PLAIN);
        let is_found =
            row[2].split(' ').all(|name| feedback.findings.iter().any(|one| one == name));
        let fits = match feedback.verdict() {
            Verdict::Passed => (1..=3).contains(&report.matches("\nTip").count()),
            _ => report.lines().count() < 24 && !report.contains("\nTip"),
        };
        if !is_found || !fits {
            faults.push(format!("{}: found {}\n{report}", row[0], feedback.findings.join(" ")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn compile_errors_are_explained_on_one_screen() {
    assert_explained("compile");
}

#[test]
fn logic_mistakes_are_explained_on_one_screen() {
    assert_explained("logic");
}

#[test]
fn clumsy_answers_get_tips() {
    assert_explained("clumsy");
}

#[test]
fn model_answers_get_no_tips() {
    for step in STEPS.iter() {
        // The added item keeps the file from being known as the model itself.
        let feedback =
            judge(step, &format!("{}\n#[cfg(false)] const EXTRA: u8 = 0;\n", step.model()));
        assert_eq!(feedback.verdict(), Verdict::Passed, "{step}");
        assert!(feedback.findings.is_empty(), "{}", feedback.render(step, Style::PLAIN));
    }
}

#[test]
fn errors_of_modules_lifetimes_and_threads_are_explained() {
    for (id, old, new, idea) in [
        ("6.3", "use super::rules::column;", "", "in_another_module"),
        ("6.3", "pub fn column", "fn column", "own_item_is_private"),
        ("5.6", "Some(error)", "Some(&error)", "lifetime_too_short"),
        ("5.8", "Rc::clone(boxes)", "boxes", "needs_rc_clone"),
        ("5.8", "borrow_mut()", "borrow()", "reads_through_a_guard"),
        ("6.6", "scope.spawn(||", "scope.spawn(move ||", "not_for_threads"),
    ] {
        let model = step(id).model();
        assert!(model.contains(old), "{id} has no {old}");
        assert_eq!(judge(step(id), &model.replace(old, new)).findings, [idea], "{id}: {new}");
    }
}
