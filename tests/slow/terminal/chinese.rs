//! The Chinese screens, at 80 by 24, as a Chinese locale brings them.

use super::pty::Terminal;
use crate::course::{Course, step, without_warnings};
use crate::support::snapshot;

fn open(course: &Course) -> Terminal {
    let mut command = course.program();
    command.env("XDG_STATE_HOME", &course.root).env("TERM", "xterm");
    command.env_remove("LANGUAGE").env("LC_ALL", "zh_CN.UTF-8");
    Terminal::start(command)
}

/// A course whose step 1.3 misses a diagonal.
fn failing_course() -> Course {
    let course = Course::warm();
    let answer = step("1.3").model().replace("LINES.iter()", "LINES[..7].iter()");
    course.write("1.3", without_warnings(&answer));
    course
}

/// Presses each group of keys, and locks the screen that then shows its words.
fn lock(name: &str, terminal: &mut Terminal, steps: &[(&str, &str)]) {
    let mut screens = String::new();
    for (keys, wanted) in steps {
        terminal.press(keys);
        screens += &format!("======\n{}", terminal.see(wanted));
    }
    snapshot(name, &screens);
}

#[test]
fn a_lesson_in_chinese() {
    let course = Course::new();
    let mut terminal = open(&course);
    terminal.type_in("lesson 0.17\r");
    lock("chinese_lesson", &mut terminal, &[("", "第 1-23 行"), (" ", "第 23-45 行")]);
}

#[test]
fn a_failed_check_in_chinese() {
    let course = failing_course();
    let mut terminal = open(&course);
    terminal.type_in("check 1.3\r");
    terminal.type_in("\x0c");
    terminal.press("check 1.3\r");
    terminal.type_in("");
    lock("chinese_check", &mut terminal, &[("", "亲自试试")]);
}

#[test]
fn watch_and_trace_in_chinese() {
    let course = failing_course();
    let mut terminal = open(&course);
    terminal.type_in("watch 1.3\r");
    terminal.see("[......");
    lock("chinese_watch", &mut terminal, &[("", "亲自试试"), ("h", "提示 1"), ("s", "> 未通过")]);
    lock("chinese_trace", &mut terminal, &[("qt", "调用"), ("  ", "3 /"), ("e", "参考答案")]);
}
