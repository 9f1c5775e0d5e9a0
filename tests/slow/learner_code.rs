//! `try` and `mine`: the learner's code in the REPL.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use arraycade::course::syllabus::STEPS;

use crate::course::{Course, model_with, step};
use crate::support::{assert_has, feed, merged, snapshot};

#[test]
fn try_and_the_suggested_command_work_for_every_step() {
    let course = Course::warm();
    let mut transcript = String::new();
    for step in STEPS.iter() {
        course.solve(step.id);
        let script = format!("position XO./.X./...\ntry {}\n", step.id);
        let text = merged(course.program(), &script);
        assert!(!text.contains("\nerror:") && !text.contains("wrong"), "{text}");
        transcript += text.split_once("O to move\n").unwrap().1;
        let ran = feed(&mut course.program(), step.showcase);
        assert_eq!((ran.code, ran.err.as_str()), (0, ""), "{}", step.showcase);
    }
    snapshot("try", &transcript);
}

#[test]
fn a_failures_last_line_replays_it() {
    let course = Course::warm();
    for (id, source) in [
        (
            "1.5",
            model_with("1.5", "outcome", "if !board.contains(&None) { return Outcome::Draw; }"),
        ),
        ("1.6", step("1.6").model().replace("return Ok(false);", "continue;")),
        ("2.4", step("2.4").model().replace("number.max(largest)", "number")),
        ("3.1", step("3.1").model().replace("line.trim()", "line.trim_end()")),
        ("3.4", step("3.4").model().replace("Some(col), None", "Some(col), _")),
        ("4.4", step("4.4").model().replace("alpha >= beta", "false")),
    ] {
        course.write(id, source);
        let report = course.run(&format!("check {id}")).out;
        let replay = report.split("See it yourself:  ").nth(1).unwrap();
        assert_has(&feed(&mut course.program(), replay).out, "Yours is wrong here");
    }
}

#[test]
fn a_game_loop_runs_live_and_hands_the_input_back() {
    let course = Course::warm();
    course.write("1.6", model_with("1.6", "duel", "println!(\"starting\");"));
    let text = merged(course.program(), "try 1.6\n1\n4\n2\n5\n3\nspiral 1\n");
    assert_has(&text, "your code printed: starting\n");
    assert!(
        text.ends_with("The first player wins.\nYour program: returns Ok(Won(X))\n  1\n"),
        "{text}"
    );
    course.write("1.6", step("1.6").model().replace("return Ok(false);", "continue;"));
    assert_has(&merged(course.program(), "try 1.6\n"), "misses the end of the input");
}

#[test]
fn try_shows_all_that_the_code_printed_once() {
    let course = Course::warm();
    let printing = "for line in 1..=100 { println!(\"{line:-<300}\\x1b[2J\"); }";
    for (id, function, args) in [("1.3", "win", ""), ("1.6", "duel", "1 4 2 5 3")] {
        course.write(id, model_with(id, function, printing));
        let out = feed(&mut course.program(), format!("try {id} {args}")).out;
        let printed =
            out.lines().filter_map(|line| line.trim().strip_prefix("your code printed: "));
        assert!(printed.eq((1..=100).map(|line| format!("{line:-<300}\u{fffd}[2J"))), "{out}");
    }
}

#[test]
fn mine_plays_wherever_a_strategy_does() {
    let course = Course::warm();
    assert_has(&course.run("ai mine").err, "`lesson 1.7`");
    course.solve("1.7");
    assert_has(&course.run("audit mine").out, "as O: 489 games, 350 won, 127 drawn, 12 lost");
    course.solve("3.5");
    course.solve("4.4");
    let ran = feed(
        &mut course.program(),
        "new vs mine second\narena mine mine:autosele 10\naudit mine\ntrace ai mine\nnew 4x6\nai mine\n",
    );
    assert_eq!(ran.err, "");
    for wanted in [
        "X plays 1 (row 1, column 1), mine:4.4",
        "\nmine: ",
        "Nobody can beat mine:4.4",
        "mine:3.5: your `computermove`",
    ] {
        assert_has(&ran.out, wanted);
    }
    assert_has(&course.run("audit mine:3.5").err, "by chance");
    assert_has(&course.run("new 5 vs mine:1.7").err, "only on 3x3");
}

#[test]
fn faults_in_mine_are_shown_as_the_learners_and_leave_the_game_alone() {
    let course = Course::warm();
    let mut transcript = String::new();
    for code in [
        "panic!(\"oops\");",
        "loop {}",
        "return Some(1);",
        "return Some(0);",
        "return None;",
        "std::process::exit(0);",
        "println!(\"X wins?\");",
    ] {
        course.write(
            "1.7",
            model_with("1.7", "autosele", &format!("if board[0].is_some() {{ {code} }}")),
        );
        let text = merged(course.program(), "new vs mine\n1\nposition\n");
        transcript += &format!(
            "== {code}\n{}",
            text.split_once("X to move\n").unwrap().1.replace("exit code", "exit status")
        );
    }
    snapshot("mine", &transcript);
}

#[test]
fn an_edit_is_picked_up_without_a_restart() {
    let course = Course::warm();
    let mut child = course.program().stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    for cell in [2, 9] {
        course.write("1.7", model_with("1.7", "autosele", &format!("return Some({cell});")));
        writeln!(child.stdin.as_ref().unwrap(), "ai mine").unwrap();
        assert_has(
            &lines.find(|line| line.contains(" plays ")).unwrap(),
            &format!(" plays {cell} "),
        );
    }
    assert!(child.wait().unwrap().success());
}
