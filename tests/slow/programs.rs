//! Checks that run a whole program or the learner's tests, and `export`.

use std::fs;
use std::path::Path;
use std::process::Command;

use arraycade::course::syllabus::STEPS;

use crate::course::{Course, model_with, report, step};
use crate::support::{Ran, assert_has, feed, files, root, snapshot};

/// How many steps `export` takes. It leaves chapter 0 out.
fn exported() -> usize {
    STEPS.iter().filter(|step| !step.id.starts_with("0.")).count()
}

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

/// Runs cargo in an exported package, with no registry.
fn cargo(package: &Path, args: &str, input: &str) -> Ran {
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .arg("--offline")
        .args(args.split(' '))
        .current_dir(package)
        .env_remove("CARGO_TARGET_DIR");
    let ran = feed(cargo.env("CARGO_HOME", package.join("no-registry")), input);
    assert_eq!(ran.code, 0, "{args}: {}{}", ran.out, ran.err);
    ran
}

/// Exports, sees that all of the package works, and returns its README.
fn export(course: &Course) -> String {
    assert_eq!(course.run("export my-game").err, "");
    let package = course.root.join("my-game");
    let games = "1\n1\n4\n2\n5\n3\n3\n1\n1\n2\n3\n4\n6\n7\n8\n9\n";
    assert_has(&cargo(&package, "run", games).out, "first player wins");
    let moves = String::from_iter(
        (1..=9).flat_map(|row| [1, 9].map(|col| format!("{row} {}\n", (col + row * 2) % 9 + 1))),
    );
    assert_has(&cargo(&package, "run", &format!("5\n{moves}")).out, "O wins.");
    assert_eq!(cargo(&package, "run --bin spiral -- 2", "").out, "  1  4\n  2  3\n");
    let brain = cargo(
        &package,
        "run --bin pbrain-mine",
        "START 5\r\nBOARD\r\n0,1,2\r\n1,1,2\r\n2,1,2\r\n3,1,2\r\nDONE\r\n",
    );
    assert!(brain.out.trim_end().ends_with("4,1"), "{}", brain.out);
    assert_has(&cargo(&package, "test", "").err, "Running tests/tests");
    fs::read_to_string(package.join("README.md")).unwrap()
}

#[test]
fn an_untouched_course_exports_the_models_and_replaces_nothing() {
    let course = Course::warm();
    assert_eq!(export(&course).matches("not started").count(), exported());
    let package = course.root.join("my-game");
    assert!(!cargo(&package, "clippy --all-targets", "").err.contains("warning"));
    let before = files(&package.join("src"));
    for taken in ["my-game", "Cargo.toml", "."] {
        assert_has(&course.run(&format!("export {taken}")).err, "name a new or an empty folder");
    }
    assert_has(&course.run("export Cargo.toml/inside").err, "cannot write the package");
    assert_has(&course.run("export").err, "a folder is missing");
    assert_eq!(files(&package.join("src")), before);
}

#[test]
#[cfg(unix)]
fn a_killed_export_does_not_stop_the_next() {
    let course = Course::warm();
    let entries = || fs::read_dir(&course.root).unwrap().count();
    course.run("exercises");
    let before = entries();
    // The system kills a program at its first file of more than 4 blocks.
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "ulimit -c 0; ulimit -f 4; exec \"$0\" export my-game"]);
    let killed = shell.arg(course.program().get_program()).current_dir(&course.root).status();
    assert_eq!(killed.unwrap().code(), None);
    assert!(entries() > before + 1, "the kill left a draft");
    assert_has(&course.run("export my-game").out, "Your package is in");
    assert!(course.root.join("my-game/src/bin/pbrain-mine.rs").exists());
    assert_eq!(entries(), before + 1);
}

#[test]
fn a_finished_course_exports_every_answer() {
    let course = Course::warm();
    for step in STEPS.iter() {
        course.write(
            step.id,
            fs::read(root().join(format!("tests/arraycade/plain/{}.rs", step.stem()))).unwrap(),
        );
    }
    let readme = export(&course);
    assert_eq!(readme.matches("| yours |").count(), exported(), "{readme}");
}

#[test]
fn an_export_takes_modules_along_and_leaves_out_what_does_not_work() {
    let course = Course::warm();
    course.write("1.1", model_with("1.1", "row_col", "return (0, 0);"));
    course.write("1.3", "use arraycade::ch1::*;\npub fn win(board: &Board, mark: Mark) -> bool { outcome(board) == Outcome::Won(mark) }");
    course.write("2.4", "mod helpers;\npub use crate::helpers::{column_width, print};");
    fs::write(course.path("2.4").with_file_name("helpers.rs"), step("2.4").model()).unwrap();
    course.write("2.1", model_with("2.1", "walls", "let _ = arraycade::boards::MAX_SIDE;"));
    course.solve("4.7");
    // The two lines that the starter suggests.
    let starter = step("6.7").starter();
    let own = String::from_iter(starter.lines().filter_map(|line| line.strip_prefix("//     ")));
    course.write("6.7", step("6.7").model().replace("use arraycade::ch4::champion;", &own));

    let readme = export(&course);
    assert_has(&readme, "| 1.1 init | the model's, since yours does not pass |");
    assert_has(
        &readme,
        "| 1.3 win | the model's, since yours passes, but does not fit the other steps |",
    );
    assert_has(&readme, "| 2.1 walls | the model's, since yours passes, but");
    for own in ["2.4 print", "4.7 champion", "6.7 brain"] {
        assert_has(&readme, &format!("| {own} | yours |"));
    }
    assert!(course.root.join("my-game/src/bin/pbrain-mine/ch4_search/ex4_7_champion.rs").exists());
}
