//! The real prompt, driven through a pseudo-terminal.

mod chinese;
mod editor;
mod pty;
mod screens;
mod signals;

use std::fs;
use std::path::Path;
use std::process::Command;

use pty::Terminal;

use crate::support::{assert_has, output, program, snapshot};

const UP: &str = "\x1b[A";

fn open(mut command: Command, home: &Path) -> Terminal {
    command.env("HOME", home).env("XDG_STATE_HOME", home).env("TERM", "xterm");
    Terminal::start(command)
}

#[test]
fn the_prompt_completes_hints_and_survives_ctrl_c() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = open(program(), home.path());
    terminal.expect("learn Rust");
    terminal.type_in("ne");
    terminal.press("w ");
    terminal.expect("[vs STRATEGY");
    terminal.press("vs text\tsec\t\r");
    terminal.expect("X plays 5");
    terminal.expect("(X)");
    terminal.type_in("half a line\x03");
    terminal.expect("To leave");
    terminal.type_in("solve 8x8 5 --time 600\r");
    terminal.expect("nodes; Ctrl-C stops");
    terminal.press("\x03");
    terminal.expect("Stopped.");
    terminal.type_in("classic duel\r");
    terminal.type_in("\x03");
    terminal.expect("Stopped.");
    terminal.type_in("trace spiral 20\r");
    terminal.expect("2: the next cell is empty");
    terminal.press("q");
    terminal.expect("Stopped.");
    terminal.type_in("posi\t\r");
    terminal.expect(".../.X./...");
    terminal.type_in("spiral 500\r");
    terminal.expect("arraycade spiral 500x500 > spiral.txt");
    terminal.leave();
}

/// What is written while keys are read one by one needs other line ends, or it is drawn as stairs.
#[test]
fn every_animation_ends_as_it_reads_in_a_pipe() {
    for (before, trace, last) in [
        ("position XXX/OO./...", "trace win", "returns false"),
        ("position X.../.O../....", "trace win", "returns None"),
        ("position X../.../...", "trace ai textbook", "would play"),
        ("position XOX/.O./...", "trace ai alphabeta", "would play"),
        ("new 4", "trace ai champion", "would play"),
        ("new 4", "trace ai engine", "would play"),
        ("new", "trace spiral 2", "4: the next cell"),
    ] {
        let piped = output(&format!("{before}\n{trace}\n")).replacen(&output(before), "", 1);
        // The frames of a spiral are drawn over each other, so only the last one stays.
        let wanted = piped.trim_end().rsplit("\n\n").next().unwrap();
        // A window also breaks the one line that is too long for it.
        let wanted = wanted.replace("fullest live", "fullest\nlive");

        let home = tempfile::tempdir().unwrap();
        let mut terminal = open(program(), home.path());
        terminal.type_in(&format!("{before}\r"));
        terminal.type_in(&format!("{trace}\r"));
        terminal.expect(last);
        terminal.type_in("");
        let screen = terminal.see(last);
        assert_has(&screen, "\n(any key stops)\n");
        // A terminal has brackets around the line that won.
        let shown =
            screen.replace("(any key stops)\n", "").replace("[X]", " X ").replace(" \n", "\n");
        assert_has(&shown, &format!("\n{wanted}\n"));
    }
}

#[test]
fn a_wide_spiral_shows_its_corners() {
    let mut command = program();
    command.env("TERM", "dumb").args(["spiral", "300x200", "cw"]);
    snapshot(
        "spiral_corners",
        &Terminal::start(command).expect("  arraycade spiral").replace('\r', ""),
    );
}

#[test]
fn pasted_and_typed_ahead_lines_all_run() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = open(program(), home.path());
    terminal.type_in("\x1b[200~1\r\n# a comment\r\n2\r\nposition\x1b[201~\r");
    terminal.expect("XO./.../...");
    terminal.type_in("3\r4\rposition\r");
    terminal.expect("XOX/O../...");
    terminal.leave();
}

#[test]
fn history_survives_restarts_two_at_once_and_damage() {
    let home = tempfile::tempdir().unwrap();
    let mut both = [open(program(), home.path()), open(program(), home.path())];
    for (terminal, (line, answer)) in
        both.iter_mut().zip([("spiral 99 at 50 50\r", "9801"), ("spiral 9 at 5 5\r", "81\r")])
    {
        terminal.type_in(line);
        terminal.expect(answer);
    }
    both.into_iter().for_each(Terminal::leave);

    let history = home.path().join("arraycade/history");
    let damaged = [fs::read(&history).unwrap(), b"\xff\xfe\n".to_vec()].concat();
    fs::write(&history, &damaged).unwrap();
    for keys in [format!("{UP}{UP}\r"), format!("{UP}\r")] {
        let mut terminal = open(program(), home.path());
        terminal.type_in(&keys);
        terminal.expect("9801");
        terminal.leave();
    }
    assert_eq!(fs::read(history.with_extension("damaged-1")).unwrap(), damaged);
}

#[test]
fn a_home_that_cannot_be_written_stops_nothing() {
    let mut terminal = open(program(), Path::new("/dev/null"));
    terminal.type_in("5\r");
    assert!(!terminal.expect("O to move").contains("error"));
    terminal.leave();
}

#[test]
fn a_dumb_terminal_and_no_color_get_no_colour() {
    for (name, value) in [("TERM", "dumb"), ("NO_COLOR", "1"), ("CLICOLOR", "0")] {
        let mut command = program();
        command.args(["place", "5"]).env("TERM", "xterm").env(name, value);
        let board = Terminal::start(command).expect("O to move");
        assert!(board.contains("(X)") && !board.contains('\x1b'), "{board:?}");
    }
}
