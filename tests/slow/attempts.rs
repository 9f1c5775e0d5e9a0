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
    assert!(rows.len() >= 10);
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
            faults.push(format!("FOUND {}\t{}\n{report}", row[0], feedback.findings.join(" ")));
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
        let feedback = judge(step, &format!("{}\npub const EXTRA: u8 = 0;\n", step.model()));
        assert_eq!(feedback.verdict(), Verdict::Passed, "{step}");
        assert!(feedback.findings.is_empty(), "{}", feedback.render(step, Style::PLAIN));
    }
}
