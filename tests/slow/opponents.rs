//! `exec:` and `file:`: other people's programs and code as players.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use crate::course::{Course, model_with, step};
use crate::support::{Ran, assert_has, built, feed, merged, program, snapshot};

/// A folder with the brain `Mock`, which runs `on_move` when a move is due.
///
/// It starts a child of its own, lists both in the file `pids`, and copies its input to `heard`.
struct Mock(TempDir);

impl Mock {
    fn new(on_move: &str) -> Mock {
        Mock::starting("echo OK", on_move)
    }

    fn starting(on_start: &str, on_move: &str) -> Mock {
        let folder = tempfile::tempdir().unwrap();
        let text = format!(
            "#!/bin/sh\nsleep 600 &\necho $$ $! >> pids\n\
             while read -r line; do echo \"$line\" >> heard; case $line in\n\
             *START*) {on_start};;\nBEGIN*|TURN*|DONE*) {on_move};;\nesac; done\n"
        );
        fs::write(folder.path().join("Mock"), text).unwrap();
        fs::set_permissions(folder.path().join("Mock"), fs::Permissions::from_mode(0o755)).unwrap();
        Mock(folder)
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).unwrap_or_default()
    }

    fn run(&self, script: &str) -> Ran {
        let ran = feed(program().args(["--seed", "1"]).current_dir(&self.0), script);
        self.assert_all_ended();
        ran
    }

    fn assert_all_ended(&self) {
        let pids = self.read("pids");
        assert!(!pids.is_empty());
        for pid in pids.split_whitespace() {
            wait_until(|| {
                let ps = Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap();
                matches!(ps.stdout.trim_ascii(), [] | [b'Z', ..])
            });
        }
    }
}

#[track_caller]
fn wait_until(holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(30));
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn a_faulty_program_is_named_loses_and_is_not_left_running() {
    for (on_move, fault) in [
        ("sleep 600", "it gave no answer in 2.2 s"),
        ("while :; do echo DEBUG hm; sleep 0.01; done", "it gave no answer in 2.2 s"),
        ("exit 3", "it ended without an answer (exit status: 3)"),
        ("yes MESSAGE $(seq 99)", "it wrote over 1 MiB without an answer"),
        ("cat /dev/zero", "it wrote over 1 MiB without an answer"),
        ("echo 0,0", "it played `0,0`, which is not a free cell"),
        ("echo 9,1", "it played `9,1`, which is not a free cell"),
        ("printf 'a\\033[2J\\n'", "it wrote `a\u{fffd}[2J` in place of an answer"),
    ] {
        let mock = Mock::new(on_move);
        let ran = mock.run("new 9\narena exec:Mock random 2 --save .\n");
        for game in [1, 2] {
            assert_has(&ran.out, &format!("exec:Mock forfeits game {game}: {fault}."));
        }
        assert!(ran.out.ends_with("\nexec:Mock: 0 won, 0 drawn, 2 lost\n"), "{}", ran.out);
        assert_has(&mock.read("game-1.sgf"), "PB[exec:Mock]PW[random]RE[W+F]");

        let ran = mock.run("new vs exec:./Mock --time 0.1\n1\nposition\n");
        assert_has(&ran.err, &format!("line 2: `exec:./Mock` made no move: {fault}\n"));
        assert!(ran.out.ends_with("\n.../.../...\n"), "{}", ran.out);
    }
}

#[test]
fn many_forfeits_are_summed_up() {
    let ran = Mock::new("exit").run("arena textbook exec:Mock 10\n");
    assert_has(&ran.out, "exec:Mock forfeits 7 more games.\n");
    assert!(ran.out.ends_with("\ntextbook: 10 won, 0 drawn, 0 lost\n"), "{}", ran.out);
}

#[test]
fn a_signal_ends_a_program_that_is_thinking_and_its_children() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let mock = Mock::new("echo thinking > state; sleep 600");
        let mut command = program();
        command.args(["arena", "exec:Mock", "random", "--time", "600"]).current_dir(&mock.0);
        let mut child = command.stdin(Stdio::null()).spawn().unwrap();
        wait_until(|| !mock.read("state").is_empty());
        kill_process(Pid::from_child(&child), signal).unwrap();
        let status = child.wait().unwrap();
        assert_eq!(
            status.code().or(status.signal().map(|it| 128 + it)),
            Some(128 + signal.as_raw())
        );
        mock.assert_all_ended();
    }
}

#[test]
fn a_banner_a_suggestion_and_words_after_a_move_are_accepted() {
    for (on_start, on_move) in [
        ("echo Mock 1.0, by Ann; echo -----; echo 7,7; echo ok", "echo 4,2"),
        (r"printf '\357\273\277OK ready\n'", "echo 4,2 score 17, depth 3"),
        ("echo OK", r"echo 'MESSAGE: 1,1'; printf '4,2\t9\n'"),
        ("echo OK", "echo 4,2,1"),
        ("echo OK", "echo SUGGEST 4,2;;\nPLAY?4,2*) echo 4,2"),
    ] {
        let ran = Mock::starting(on_start, on_move).run("new 9\nai exec:Mock\n");
        assert_has(&ran.out, "X plays 23 (row 3, column 5), exec:Mock");
    }
    for answer in ["ERROR 4,2", "4,x", "-1,-1"] {
        let ran = Mock::new(&format!("echo {answer}")).run("new 9\nai exec:Mock\n");
        assert_has(&ran.err, &format!("it wrote `{answer}` in place of an answer"));
    }
}

#[test]
fn a_program_starts_in_its_own_folder() {
    let mock = Mock::new("cat book");
    fs::write(mock.0.path().join("book"), "4,2\n").unwrap();
    let own_folder = mock.0.path().file_name().unwrap().to_str().unwrap();
    let on_path = format!("{}:{}", mock.0.path().display(), std::env::var("PATH").unwrap());
    for name in [&format!("{own_folder}/Mock"), "Mock"] {
        let mut command = program();
        command.current_dir(mock.0.path().parent().unwrap()).env("PATH", &on_path);
        let ran = feed(&mut command, format!("new 9\nai exec:{name}\n"));
        assert_has(&ran.out, "X plays 23 ");
    }
    mock.assert_all_ended();
}

#[test]
fn the_end_of_a_dead_programs_stderr_is_shown() {
    let dies = r"seq 99999 >&2; printf 'no \033[2Jweights\n' >&2; exit 3";
    let end = "(exit status: 3). The end of its stderr was:\n`99997\n99998\n99999\nno \u{fffd}[2Jweights`";
    assert_has(&Mock::new(dies).run("new 9\nai exec:Mock\n").err, end);
    assert_has(&Mock::starting(dies, ":").run("new 9 vs exec:Mock\n").err, end);
    assert_has(&Mock::new(dies).run("new 9\narena exec:Mock random 1\n").out, "weights`");
}

#[test]
fn a_program_is_told_the_game_in_turns_with_columns_first() {
    let mock = Mock::new("printf 'MESSAGE hi\\r\\n\\r 4 , 0\\r'");
    let ran = mock.run("position X..../..O.X/.....\n3 1\nai exec:Mock --time 0.5\n");
    assert_has(&ran.out, "X plays 5 (row 1, column 5), exec:Mock: the program chose it");
    assert_eq!(
        mock.read("heard").replace("\r\n", "; "),
        "RECTSTART 5,3; INFO rule 0; INFO max_memory 367001600; INFO timeout_match 0; \
         INFO time_left 2147483647; INFO timeout_turn 500; \
         BOARD; 4,1,1; 2,1,2; 0,0,1; 0,2,2; DONE; END; "
    );
}

#[test]
fn a_program_is_audited_like_the_same_player_in_rust() {
    // Both take the first free cell. The mock looks for it in what it has heard and said.
    let mock = Mock::new(
        "for cell in 0,0 1,0 2,0 0,1 1,1 2,1 0,2 1,2 2,2; do \
         case $seen$line in *$cell*) ;; *) break;; esac; done; \
         seen=\"$seen$line $cell \"; echo $cell;;\n[0-9]*) seen=\"$seen${line%,*} \"",
    );
    let course = Course::warm();
    let first = "return board.iter().position(Option::is_none).map(|index| index + 1);";
    course.write("1.7", model_with("1.7", "autosele", first));
    let expected = course.run("audit mine").out.replace("mine:1.7", "exec:Mock");
    assert_has(&expected, "A shortest loss");
    assert_eq!(mock.run("audit exec:Mock").out, expected);
}

#[test]
fn our_own_brain_plays_a_match_under_any_spelling_of_its_path() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("Our (1), Ｂ")).unwrap();
    let path = "Our (1), Ｂ/PBrain-Own";
    symlink(built().join("arraycade"), folder.path().join(path)).unwrap();
    let command = || {
        let mut command = program();
        command.current_dir(&folder).env("HOME", folder.path());
        command
    };
    let exec = format!("exec:{path}");
    let ran = feed(&mut command(), format!("new 9\narena \"{exec}\" random 4 --time 0.04"));
    assert!(ran.out.ends_with(&format!("\n{exec}: 4 won, 0 drawn, 0 lost\n")), "{ran:?}");

    let escaped = exec.replace(' ', "\\ ");
    for name in [format!("EXEC:\"{path}\""), format!("exec:'~/{path}'"), escaped] {
        let ran = feed(&mut command(), format!("new 9 x 9 VS {name} Second --time 0.04"));
        assert_has(&ran.out, "PBrain-Own: the program chose it");
    }
    let ran = feed(command().args(["arena", &exec, "random"]), "");
    assert_eq!((ran.code, &*ran.out), (1, ""));
    assert_has(&ran.err, "it refused this board with `ERROR a side is");
}

#[test]
fn a_friends_file_plays_as_the_step_that_it_answers() {
    let course = Course::warm();
    let own = "return free_cells(grid).first().copied();";
    course.write("4.7", model_with("4.7", "champion", own));
    fs::write(course.root.join("Ada L.rs"), step("4.7").model()).unwrap();
    fs::write(course.root.join("bob.rs"), step("1.7").model()).unwrap();
    let run = |script: &str| merged(course.program(), script);

    let script = "new 7\narena file:\"Ada L.rs\" mine 6\nai file:\"Ada L.rs\"\n";
    let text = run(script);
    assert_has(&text, "\nfile:Ada L.rs: 6 won, 0 drawn, 0 lost\n");
    assert_has(&text, "X plays 25 (row 4, column 4), file:Ada L.rs: its `champion` chose it");
    assert_eq!(run("audit file:bob.rs").replace("file:bob.rs", "textbook"), run("audit textbook"));
}

#[test]
fn a_friends_file_needs_no_course_and_its_faults_are_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    let textbook = |code| model_with("1.7", "autosele", code);
    write("hangs.rs", &textbook("loop {}"));
    write("panics.rs", &textbook("panic!(\"oh\");"));
    write("cheats.rs", &textbook("return Some(10);"));
    write("other.rs", step("1.1").model());
    write("broken.rs", "pub fn champion() { nothing }");
    let mut command = program();
    command.current_dir(&folder).env("XDG_CACHE_HOME", folder.path()).env("HOME", folder.path());
    let text = merged(
        command,
        "ai file:hangs.rs\narena file:panics.rs random\nai file:cheats.rs\nai file:other.rs\n\
         ai file:none.rs\nai file:.\nnew vs file:broken.rs\nnew 4 vs file:cheats.rs\n",
    );
    let (before, rest) = text.split_once("error[E0425]").unwrap();
    assert_has(rest, "--> broken.rs:1:21");
    snapshot("friends_files", &format!("{before}{}", &rest[rest.find("error: line 8").unwrap()..]));
}
