//! The screens of `watch` and of the pager, at 80 by 24.

use std::fs;
use std::process::Command;

use rustix::termios::{LocalModes, tcgetattr};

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

    // This check is abandoned once it is seen to be running, when a file is renamed over its own.
    let running = course.root.join("running");
    course.write(
        "1.1",
        model_with("1.1", "row_col", &format!("std::fs::write({running:?}, \"\"); loop {{}}")),
    );
    terminal.expect("── checking");
    while !running.exists() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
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
fn a_killed_watch_leaves_the_terminal_as_it_was() {
    let course = Course::new();
    let mut terminal = open(&course);
    terminal.type_in("watch\r");
    terminal.see("q quit");
    assert!(Command::new("kill").arg(terminal.child.id().to_string()).status().unwrap().success());
    terminal.expect("\x1b[?1049l");
    terminal.child.wait().unwrap();
    assert!(
        tcgetattr(&*terminal.pty)
            .unwrap()
            .local_modes
            .contains(LocalModes::ECHO | LocalModes::ICANON)
    );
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
