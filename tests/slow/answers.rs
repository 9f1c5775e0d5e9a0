//! A pass means correct, and a failure names the mistake.

use std::fs;

use arraycade::course::check::{Defaults, complete};
use arraycade::course::syllabus::{STEPS, Step};
use arraycade::text::style::Style;

use crate::course::{Course, assert_passes, insert, judge, report, without_warnings};
use crate::support::{assert_has, files, root, snapshot};

/// Every step, or with `ONLY=7.` those whose ids start so.
fn steps() -> impl Iterator<Item = &'static Step> {
    let start = std::env::var("ONLY").unwrap_or_default();
    STEPS.iter().filter(move |step| step.id.starts_with(&start))
}

#[test]
fn every_model_answer_passes() {
    for step in steps() {
        assert_passes(step, step.model());
    }
}

/// These were written from the lessons alone, so they test the model answers as well as the checks.
#[test]
fn every_plainly_written_answer_passes() {
    for step in steps() {
        let path = root().join(format!("tests/arraycade/plain/{}.rs", step.stem()));
        assert_passes(step, &fs::read_to_string(path).unwrap());
    }
}

#[test]
fn alpha_beta_passes_with_a_good_or_a_poor_order_of_moves() {
    let step = crate::course::step("4.4");
    for order in ["[5, 1, 3, 7, 9, 2, 4, 6, 8]", "[2, 4, 6, 8, 1, 3, 7, 9, 5]"] {
        let moves =
            format!("in {order}.into_iter().filter(|cell| position.moves().contains(cell))");
        let source = step.model().replace("in position.moves()", &moves);
        assert_ne!(source, step.model());
        assert_passes(step, &source);
    }
}

#[test]
fn every_starter_compiles_cleanly_and_fails() {
    let checked = Course::new().cargo(&["check", "--all-targets"]);
    assert!(checked.code == 0 && !checked.err.contains("warning"), "{}", checked.err);
    for step in steps() {
        // 5.1 to 5.3 are there to be repaired, and hide their errors from cargo until then.
        let wanted = match step.id {
            "0.1" | "0.2" | "0.3" | "0.4" | "0.5" | "0.22" => "does not print the right text",
            "0.11" => "`digits` is wrong",
            "5.1" => "E0382",
            "5.2" => "E0502",
            "5.3" => "E0106",
            "6.1" => "not yet implemented",
            "6.2" => "called from",
            "6.3" => "no public module",
            _ => "reached a `todo!`",
        };
        assert_has(&report(step, &step.starter()), wanted);
    }
}

/// A failure's last line gives a case's arguments to `try`, which must take them as they are.
#[test]
fn every_case_can_be_typed_after_try() {
    let game = Defaults { position: "not/this".to_string(), k: 0, seed: 0 };
    for step in steps() {
        for part in step.parts() {
            let cases = (part.cases)();
            for case in cases.iter().step_by(1 + cases.len() / 500) {
                assert_eq!(complete(part.params, case, &game).as_ref(), Some(case), "{step}");
            }
        }
    }
}

#[test]
fn every_known_mistake_is_caught_and_named() {
    // The top of the first file explains their form.
    let mistakes = files(&root().join("tests/arraycade/mistakes"));
    let mistakes = Vec::from_iter(mistakes.iter().map(|(_, bytes)| String::from_utf8_lossy(bytes)));
    let mut faults = Vec::new();
    for step in steps() {
        let entries = mistakes.iter().flat_map(|file| file.split("\n== ").skip(1));
        let mut reports = String::new();
        for entry in entries.filter_map(|entry| entry.strip_prefix(&format!("{} ", step.id))) {
            let title = entry.lines().next().unwrap();
            let (source, advice) = spoil(step.model(), entry);
            let feedback = judge(step, &without_warnings(&source));
            let report = feedback.render(step, Style::PLAIN);
            let fits = advice.split(' ').eq(&feedback.findings)
                || (advice == "no guess" && feedback.findings.is_empty());
            if !fits || !report.contains(&format!("See it yourself:  try {}", step.id)) {
                faults.push(format!(
                    "{title}: wanted {advice:?}, found {:?} in\n{report}\n",
                    feedback.findings
                ));
            }
            reports += &format!("== {title}\n{report}\n");
        }
        assert!(!reports.is_empty(), "{step} has no mistake");
        if faults.is_empty() {
            snapshot(&format!("mistakes_{}", step.name), &reports);
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The model answer with an entry's edits, and the advice that the entry expects.
fn spoil<'a>(model: &str, entry: &'a str) -> (String, &'a str) {
    let (mut source, mut old, mut advice) = (model.to_string(), "", None);
    for line in entry.lines().skip(1).filter(|line| !line.is_empty()) {
        let (kind, rest) = line.split_once(' ').unwrap_or((line, ""));
        match kind {
            "-" => old = rest,
            "+" => {
                assert_has(&source, old);
                source = source.replace(old, rest);
            }
            ">" => advice = Some(rest),
            _ => source = insert(&source, kind.strip_prefix('@').unwrap(), rest),
        }
    }
    (source, advice.unwrap())
}
