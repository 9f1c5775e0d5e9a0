//! What is left when Ctrl-C or a signal ends the program.

use std::process::Command;

use rustix::termios::{LocalModes, tcgetattr};

use super::pty::Terminal;
use crate::course::Course;
use crate::support::program;

#[test]
fn a_killed_watch_leaves_the_terminal_as_it_was() {
    let course = Course::new();
    let mut command = course.program();
    command.arg("watch").env("TERM", "xterm");
    let mut terminal = Terminal::start(command);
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
fn ctrl_c_wipes_the_progress_line() {
    let mut command = program();
    command.args(["solve", "8x8", "5", "--time", "600"]).env("TERM", "xterm");
    let mut terminal = Terminal::start(command);
    terminal.expect("Ctrl-C stops");
    terminal.press("\x03");
    assert_eq!(terminal.child.wait().unwrap().code(), Some(130));
    assert_eq!(terminal.see("").trim(), "");
}

/// The first run is working when the signal comes. The second is stopped, as it wants the terminal.
#[test]
fn a_run_in_the_background_ends_on_sigterm() {
    let home = tempfile::tempdir().unwrap();
    let script = "set -m; \"$0\" $1 & read line; kill $!; kill -CONT $!; sleep 2; \
                  kill -KILL $!; wait $!; echo \"status $? .\"";
    for (args, ready) in [("solve 8x8 5 --time 600", "Ctrl-C stops"), ("", "learn Rust")] {
        let mut shell = Command::new("bash");
        shell.args(["-c", script]).arg(program().get_program()).arg(args);
        shell.current_dir(home.path()).env("XDG_STATE_HOME", home.path()).env("TERM", "xterm");
        let mut terminal = Terminal::start(shell);
        terminal.expect(ready);
        terminal.press("\r");
        terminal.expect("status ");
        assert_eq!(terminal.expect(" ."), "143", "{args}");
    }
}
