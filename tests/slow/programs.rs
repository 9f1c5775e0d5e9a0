//! Checks that run a whole program or the learner's tests.

use arraycade::course::syllabus::STEPS;

use crate::course::{Course, model_with, report, step};
use crate::support::{assert_has, snapshot};

#[test]
fn a_program_that_crashes_is_explained() {
    for (code, wanted) in [
        ("loop { println!(\"again and again\"); }", "printed over 1 MiB"),
        ("fn down(n: u64) -> u64 { down(n + 1) + 1 } down(0);", "overflowed its stack"),
        ("let all = vec![1_u8; 1 << 30]; println!(\"{}\", all[7]);", "asked for over 256 MiB"),
        ("std::process::abort();", "exit"),
        ("None::<u8>.unwrap();", "at exercises/ch6_program/ex6_4_command.rs:1:"),
    ] {
        assert_has(&report(step("6.4"), &format!("fn main() {{ {code} }}")), wanted);
    }
    for id in ["6.1", "6.4", "6.7"] {
        assert_has(&report(step(id), "fn main() {}"), "See it yourself");
        let unclosed = report(step(id), "fn main() {\n");
        assert!(
            unclosed.contains("unclosed delimiter") && !unclosed.contains("extern"),
            "{unclosed}"
        );
    }
}

#[test]
fn tests_must_pass_on_the_right_code_and_end_on_the_wrong() {
    let with = |code| report(step("6.1"), &model_with("6.1", "the_ninth_move_can_win", code));
    assert_has(&with("assert_eq!(outcome(&init()), Outcome::Draw);"), "the mistake is in the test");
    assert_has(&with("std::process::exit(0);"), "ended the whole program");
    assert_has(&with("while place(&mut init(), 9, Mark::X).is_err() {}"), "never ends");
}

#[test]
fn no_step_passes_by_calling_its_model() {
    let brain = "use arraycade::ch6::*; fn main() { brain(&mut std::io::stdin().lock(), \
        &mut std::io::stdout(), (\"a\", \"1\"), |grid, mark, _| arraycade::ch4::champion(grid, 5, mark)).unwrap() }";
    let all = "pub use arraycade::ch6::*;";
    for (id, source) in [("6.5", all), ("6.6", all), ("6.7", brain)] {
        assert_has(&report(step(id), source), "the model answer of this same step");
    }
}

#[test]
fn try_runs_every_kind_of_check() {
    let course = Course::warm();
    for id in ["6.1", "6.3", "6.4", "6.5", "6.6", "6.7"] {
        course.solve(id);
    }
    let showcases = STEPS.iter().filter(|step| step.id.starts_with("6.")).map(|step| step.showcase);
    let lines =
        showcases.chain(["try 6.2 duel 5 10", "try 6.4 --help", "try 6.1 moth", "try 6.5 ../a"]);
    let run = |line| format!("> {line}\n{}\n", crate::support::merged(course.program(), line));
    snapshot("try_programs", &String::from_iter(lines.map(run)));
}
