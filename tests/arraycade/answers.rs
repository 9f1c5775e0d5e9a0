//! A pass means correct, and a failure names the mistake.

use std::fs;
use std::path::Path;

use arraycade::course::{Defaults, STEPS, Verdict};

use crate::support::{Course, ROOT, assert_has, insert, judge, snapshot, without_warnings};

#[test]
#[ignore = "compiles every step"]
fn every_model_answer_passes() {
    for step in &STEPS {
        let verdict = judge(step, step.model);
        assert!(matches!(verdict, Verdict::Passed(_)), "{}", verdict.describe(step));
    }
}

/// These were written from the lessons alone, so they test the model answers as well as the checks.
#[test]
#[ignore = "compiles every step"]
fn every_plainly_written_answer_passes() {
    for step in &STEPS {
        let path = Path::new(ROOT).join(format!("tests/arraycade/plain/{}.rs", step.stem()));
        let verdict = judge(step, &fs::read_to_string(path).unwrap());
        assert!(matches!(verdict, Verdict::Passed(_)), "{}", verdict.describe(step));
    }
}

#[test]
#[ignore = "calls rustc"]
fn alpha_beta_passes_with_a_good_or_a_poor_order_of_moves() {
    let step = crate::support::step("4.4");
    for order in ["[5, 1, 3, 7, 9, 2, 4, 6, 8]", "[2, 4, 6, 8, 1, 3, 7, 9, 5]"] {
        let moves =
            format!("in {order}.into_iter().filter(|cell| position.moves().contains(cell))");
        let source = step.model.replace("in position.moves()", &moves);
        assert!(source != step.model && judge(step, &source).label() == "passed", "{order}");
    }
}

#[test]
#[ignore = "compiles every step"]
fn every_starter_compiles_cleanly_and_fails() {
    let checked = Course::new().cargo(&["check", "--all-targets"]);
    assert!(checked.code == 0 && !checked.err.contains("warning"), "{}", checked.err);
    for step in &STEPS {
        assert_has(&judge(step, &step.starter()).describe(step), "reached a `todo!`");
    }
}

/// A failure's last line gives a case's arguments to `try`, which must take them as they are.
#[test]
fn every_case_can_be_typed_after_try() {
    let game = Defaults { position: "not/this".to_string(), k: 0, seed: 0 };
    for step in &STEPS {
        for part in step.parts() {
            let cases = (part.cases)();
            for case in cases.iter().step_by(1 + cases.len() / 500) {
                let words: Vec<&str> = case.split_whitespace().collect();
                assert_eq!(part.arguments(&words, &game).as_ref(), Some(case), "{step}");
            }
        }
    }
}

/// The top of the first file explains their form.
const MISTAKES: [&str; 4] = [
    include_str!("mistakes/ch1.txt"),
    include_str!("mistakes/ch2.txt"),
    include_str!("mistakes/ch3.txt"),
    include_str!("mistakes/ch4.txt"),
];

#[test]
#[ignore = "compiles over a hundred wrong answers"]
fn every_known_mistake_is_caught_and_named() {
    let mut faults = Vec::new();
    for step in &STEPS {
        let entries = MISTAKES.iter().flat_map(|file| file.split("\n== ").skip(1));
        let mut reports = String::new();
        for entry in entries.filter_map(|entry| entry.strip_prefix(&format!("{} ", step.id))) {
            let title = entry.lines().next().unwrap();
            let (source, advice) = spoil(step.model, entry);
            let report = judge(step, &without_warnings(&source)).describe(step);
            // The advice is the paragraph before the last line.
            let given =
                report.rsplit("\n\n").next().unwrap().split("See it yourself").next().unwrap();
            let given = given.split_whitespace().collect::<Vec<_>>().join(" ");
            let fits = if advice == "no guess" { given.is_empty() } else { given.contains(advice) };
            if !fits || !report.contains(&format!("See it yourself:  try {}", step.id)) {
                faults.push(format!("{title}: wanted {advice:?} in\n{report}\n"));
            }
            reports += &format!("== {title}\n{report}\n\n");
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
