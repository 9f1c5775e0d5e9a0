//! The screens of `watch` and of the pager, at 80 by 24.

use std::fs;

use super::pty::Terminal;
use crate::course::{Course, model_with, step};
use crate::support::{assert_has, feed, snapshot};

const DOWN: &str = "\x1b[B";

fn open(course: &Course) -> Terminal {
    let mut command = course.program();
    command.env("XDG_STATE_HOME", &course.root).env("TERM", "xterm").env_remove("VISUAL");
    command.env("EDITOR", "cp answer.rs");
    Terminal::start(command)
}

#[test]
fn a_lesson_is_paged_from_its_top() {
    let course = Course::new();
    let mut terminal = open(&course);
    terminal.type_in("lesson 1.3\r");
    let mut screens = terminal.see("lines 1-23");
    for (keys, wanted) in [(" ", "lines 23-45"), (DOWN, "lines 24-46"), ("\x1b[F", "   end   ")] {
        terminal.press(keys);
        screens += &format!("======\n{}", terminal.see(wanted));
    }
    snapshot("pager", &screens);
    terminal.press("q");
    assert_has(&terminal.see("arraycade>"), "Your file:");

    // What fits the window is not paged.
    for line in ["help\r", "hint\r"] {
        terminal.type_in(line);
    }
    terminal.expect("hint 1 of 3");
    terminal.leave();
}

#[test]
fn a_quiz_explains_each_answer_and_opens_the_program() {
    let course = Course::warm();
    let mut terminal = open(&course);
    terminal.type_in("quiz\r");
    terminal.expect("no step passes yet");
    course.solve("5.1");
    terminal.type_in("quiz\r");
    terminal.expect("5.1 record, question 1 of 3");
    terminal.type_in("q\r");

    terminal.type_in("quiz 5.1\r");
    let letters: Vec<_> = step("5.1").questions().iter().map(|one| one.letter()).collect();
    let wrong = if letters[1] == "A" { "b" } else { "a" };
    for (keys, wanted) in [
        ("x", "one of the choices"),
        (letters[0], "Right."),
        ("t", "borrow of moved value: `first`"),
        ("", "question 2 of 3"),
        (wrong, "That is not right."),
        ("", "question 3 of 3"),
        (letters[2], "Right."),
    ] {
        terminal.type_in(&format!("{keys}\r"));
        terminal.expect(wanted);
    }
    terminal.type_in("t\r");
    terminal.see("question.rs");
    terminal.see("let short = vec![5];");
    terminal.press("q");
    terminal.type_in("\r");
    terminal.expect("You were right on 2 of 3 questions.");
    terminal.leave();
}

#[test]
fn watch_follows_saves_keys_and_the_window() {
    let course = Course::warm();
    let mut terminal = open(&course);
    terminal.type_in("watch 1.3\r");
    let mut screens = terminal.see("1.3 win: not started");
    let mut lock = |terminal: &mut Terminal, keys: &str, wanted: &str| {
        terminal.press(keys);
        screens += &format!("======\n{}", terminal.see(wanted));
    };
    // Home and F2 end in the letters H and Q.
    lock(&mut terminal, "\x1b[H\x1bOQh", "hint 1 of 3");
    course.write("1.3", step("1.3").model().replace("LINES.iter()", "LINES[..7].iter()"));
    lock(&mut terminal, "", "See it yourself");
    lock(&mut terminal, "l", "lines 1-20");
    terminal.resize(16, 50);
    lock(&mut terminal, "q", "is wrong on");
    terminal.resize(24, 80);

    // The editor that `e` opens copies a right answer over the file.
    fs::write(course.root.join("answer.rs"), step("1.3").model()).unwrap();
    lock(&mut terminal, "e", "On to 1.4 place");
    lock(&mut terminal, &format!("s{DOWN}"), "> not started  1.5");
    snapshot("watch", &screens);
    terminal.press("\r");
    terminal.see("1.5 outcome: not started");

    // This check is abandoned while it runs, when a file is renamed over its own.
    course.write("1.1", model_with("1.1", "row_col", "loop {}"));
    terminal.expect("ex1_1_init.rs");
    terminal.expect("── checking");
    fs::write(course.root.join("draft"), step("1.1").model()).unwrap();
    fs::rename(course.root.join("draft"), course.path("1.1")).unwrap();
    assert!(!terminal.expect("On to 1.2").contains("no answer"));

    terminal.press("q");
    terminal.expect("\x1b[?1049l");
    terminal.type_in("hint\r");
    terminal.expect("1.2 list, hint 1");
    terminal.leave();
}

#[test]
fn next_never_skips_a_step_without_saying_so() {
    let course = Course::warm();
    course.solve("1.1");
    let mut terminal = open(&course);
    terminal.type_in("watch 1.1\r");
    terminal.see("On to 1.2 list");
    terminal.press("n");
    assert!(!terminal.see("1.2 list: not started").contains("You have left"));
    terminal.press("n");
    assert_has(
        &terminal.see("1.3 win: not started"),
        "You have left 1.2 list, which does not pass",
    );
    terminal.press("q");
    terminal.type_in("next\r");
    terminal.see("lines 1-23");
    terminal.press("q");
    terminal.see("Step 1.3 win does not pass yet");
    terminal.leave();
}

#[test]
fn try_pages_what_was_printed_but_not_a_live_dialogue() {
    let course = Course::warm();
    let printing = "for line in 1..=60 { println!(\"number {line}\"); }";
    course.write("1.3", model_with("1.3", "win", printing));
    course.write("1.6", model_with("1.6", "duel", printing));
    let mut terminal = open(&course);
    terminal.type_in("try 1.3\r");
    assert_has(&terminal.see("lines 1-23"), "your code printed: number 1\n");
    terminal.press("\x1b[F");
    assert_has(&terminal.see("   end   "), "your code printed: number 60\n");
    terminal.press("q");
    terminal.type_in("try 1.6\r");
    terminal.expect("is running");
    assert!(!terminal.expect("number 60").contains("\x1b[?1049h"));
    terminal.type_in("quit\r");
    terminal.expect("Your program:");
    terminal.leave();
}

#[test]
fn into_a_pipe_watch_writes_plain_reports() {
    let course = Course::warm();
    course.solve("1.1");
    let out = feed(course.program().args(["watch", "1.1"]), "h").out;
    assert!(
        out.contains("1.1 init: passed")
            && out.contains("1.2 list, hint 1")
            && !out.contains('\x1b'),
        "{out}"
    );
}

#[test]
fn a_trace_fits_the_screen_and_answers_its_keys() {
    let course = Course::warm();
    course.write("2.3", step("2.3").model().replace("number as u32", "number as u32 + 1"));
    let mut command = course.program();
    command.args(["trace", "2.3", "2"]);
    let mut terminal = super::open(command, &course.root);
    let mut screens = terminal.see("`fill` is called");
    for (keys, wanted) in [
        ("oooooo", "Calls: fill"),
        ("\x1b[C", "`steer` is called"),
        ("u", ">  16"),
        ("\x1b[B\x1b[Bc", ">• frame"),
        ("\x1b[D", ">  frame"),
        ("v", "Printed:"),
        ("qe", "Yours is wrong here"),
        ("\x1b[D", "`fill` returns"),
        ("c", "no later change"),
        ("p", ">• frame"),
    ] {
        terminal.press(keys);
        screens += &format!("== {keys:?}\n{}", terminal.see(wanted));
    }
    snapshot("trace_screens", &screens);
    for (rows, cols) in [(3, 4), (50, 200)] {
        terminal.resize(rows, cols);
    }
    terminal.press("s");
    terminal.see("`fill` is called");
    terminal.press("q");
    assert!(terminal.child.wait().unwrap().success());
}

#[test]
fn watch_traces_a_panic_and_comes_back() {
    let course = Course::warm();
    course.write("1.3", step("1.3").model().replace("board[index]", "board[index + 9]"));
    let mut command = course.program();
    command.args(["watch", "1.3"]);
    let mut terminal = super::open(command, &course.root);
    terminal.see("trace 1.3");
    terminal.press("t");
    terminal.see("where it goes wrong");
    terminal.press("e");
    terminal.see("The code stopped on this line");
    terminal.press("q");
    terminal.see("Watching");
}

#[test]
fn a_file_asks_at_the_terminal() {
    let course = Course::warm();
    let asks = "fn main() { print!(\"Name? \"); let mut s = String::new();\n\
                std::io::stdin().read_line(&mut s).unwrap();\nprintln!(\"Hi {}\", s.trim()); }";
    fs::write(course.root.join("hi.rs"), asks).unwrap();
    let mut terminal = super::open(course.program(), &course.root);
    terminal.type_in("try hi.rs\r");
    terminal.type_in("Ann\r");
    terminal.see("Name? Ann\nHi Ann\n");
    terminal.type_in("trace hi.rs\r");
    terminal.type_in("Bo\r");
    terminal.see("line by line");
    terminal.press("  ");
    terminal.see("Hi Bo");
}
