//! Input as people type and save it, and output that cannot be written.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;

use arraycade::ch3::Dice;

use crate::support::{assert_has, output, program, script};

const CLEAN: &str = "new 4x4 3\nplace 2 3\nposition\nspiral 2x3 cw\nclassic menu\n1\n1 2\n";

#[test]
fn typed_forms_mean_the_same() {
    let clean = output(CLEAN);
    for (from, to) in [
        ("new", "  NEW\t"),
        ("4x4", "4X4"),
        ("4x4", "4×4"),
        ("4x4", "4*4"),
        ("4x4", "4 x 4"),
        ("4x4 3", "４ｘ４\u{3000}３"),
        ("new ", "ｎｅｗ\u{3000}"),
        ("place 2 3", "2,3"),
        ("place 2 3", "place 2, 3"),
        ("place 2 3", "(2,3)"),
        ("place 2 3", "（２，３）"),
        ("place 2 3", "7"),
        ("cw", "CW  "),
        ("\n1 2", "\n(１，２)"),
        ("\n1 2\n", "\n# the first move\n\n1 2"),
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("new", "\u{feff}new"),
    ] {
        assert_eq!(output(&CLEAN.replace(from, to)), clean, "{to:?}");
    }
}

#[test]
fn a_position_may_have_spaces_between_its_rows() {
    for rows in ["X... / .O.. / ....", "X... .O.. ....", "X.../ .O.. /...."] {
        assert!(output(&format!("position {rows} 4\nposition")).ends_with("\nX.../.O../.... 4\n"));
    }
}

#[test]
fn utf16_is_read_by_its_mark() {
    let text = format!("\u{feff}# 上 has a line feed's byte\r\n{}", CLEAN.replace('\n', "\r\n"));
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(script(text.encode_utf16().flat_map(order).collect::<Vec<_>>()), script(CLEAN));
    }
}

#[test]
fn a_script_runs_as_it_arrives() {
    let utf16: Vec<u8> = "\u{feff}5\r".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for first_line in [b"5\n".as_slice(), b"5\r", &utf16] {
        let mut child = program().stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.as_ref().unwrap().write_all(first_line).unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().starts_with("O to move")));
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_command_can_read_the_lines_after_its_own() {
    assert_eq!(output("spiral 1\ngomocup easy\nSTART 15\nEND\nspiral 1\n"), "  1\nOK\n  1\n");
}

#[test]
fn a_script_that_ends_inside_a_character_fails_its_last_line() {
    for bytes in [b"5\n1\xe4\xb8".as_slice(), b"\xff\xfe5\0\n\x001\x002"] {
        let ran = script(bytes);
        assert_has(&ran.out, "O to move");
        assert!(ran.err.starts_with("error: line 2: this is not UTF-8"), "{}", ran.err);
    }
}

#[test]
fn undecodable_text_fails_its_own_line_only() {
    let ran = script(b"\xfe\n# \xc4\xe3\xba\xc3\nspiral \xa3\xb3\nspiral 1 # \xff\n");
    assert_eq!((ran.out.as_str(), ran.err.lines().count()), ("  1\n", 2));
    assert_has(&ran.err, "line 3: this is not UTF-8");
}

#[test]
fn an_overlong_line_is_refused_and_the_next_one_runs() {
    let padded =
        |length: usize| script(format!("spiral 1{}\r\nspiral 1\nnonsense", " ".repeat(length - 8)));
    assert_eq!(padded(65_536).out, "  1\n  1\n");
    let ran = padded(65_537);
    assert_eq!(ran.out, "  1\n");
    assert_has(&ran.err, "line 1: the line is longer than 64 KiB");
    assert_has(&ran.err, "line 3: there is no command");
}

#[test]
fn no_line_panics_and_no_refused_line_changes_the_game() {
    let commands = "new place show ai undo redo moves best position spiral trace solve analyze audit arena review lesson next hint solution check try reset help 5 ( é";
    let words = "vs random textbook forks mine mine:1.7 mine: file: file:/ exec: --loss --threads first second ascii cw at win ai spiral --time --time=0 0 1 2 3 4 5 9 21 -1 1e9 \
        nan 99999999999999999999 18446744073709551615 3x3 3x4 0x0 x 4x x4 × , ( ) / // XO./.X./... xo/ox X..././ .../.../... 1.3 4.7 all \
        \" ' # ５ İ ß 上 \u{200b} \u{1b}[2J \u{0} 🦀";
    let (commands, words): (Vec<_>, Vec<_>) =
        (commands.split(' ').collect(), words.split(' ').collect());
    let mut dice = Dice::new(6);
    let mut lines = Vec::new();
    while lines.len() < 4000 {
        let command = commands[dice.roll(commands.len())];
        let mut line = command.to_string();
        for _ in 0..dice.roll(5) {
            line += [" ", " ", " ", ""][dice.roll(4)];
            line += words[dice.roll(words.len())];
        }
        // Boards stay small, and searches short, so that the test is quick.
        match command {
            "new" | "solve" if line.contains(['5', '9', '1']) => {}
            "solve" | "analyze" | "arena" | "review" => lines.push(format!("{line} --time 0.001")),
            _ => lines.push(line),
        }
    }
    let ran = script(
        lines
            .iter()
            .map(|line| format!("{line}\nspiral 99999 at 9 9\nposition\n"))
            .collect::<String>(),
    );
    assert_eq!(ran.code, 1, "{}", ran.err);
    assert!(!ran.err.contains("panicked") && !ran.err.contains('\x1b'));

    let marker = output("spiral 99999 at 9 9");
    let positions: Vec<&str> =
        ran.out.split(&marker).skip(1).map(|rest| rest.lines().next().unwrap()).collect();
    assert_eq!(positions.len(), lines.len());
    let refused: Vec<usize> = ran
        .err
        .lines()
        .filter_map(|line| line.strip_prefix("error: line ")?.split(':').next()?.parse().ok())
        .collect();
    assert!((1000..3700).contains(&refused.len()), "{}", refused.len());
    for index in refused.iter().map(|number| number / 3).filter(|&index| index > 0) {
        assert_eq!(positions[index], positions[index - 1], "{}", lines[index]);
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = program()
        .args(["spiral", "10000"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut start = [0; 20];
    child.stdout.take().unwrap().read_exact(&mut start).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!(
        (&start, ended.status.code(), ended.stderr.len()),
        (b"         1     39996", Some(0), 0)
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_and_a_folder_as_input_are_errors() {
    use std::fs::File;
    for line in ["spiral 3", "spiral 3000", "--version"] {
        let ended =
            program().arg(line).stdout(File::create("/dev/full").unwrap()).output().unwrap();
        assert_eq!(ended.status.code(), Some(1));
        assert_has(&String::from_utf8_lossy(&ended.stderr), "error: cannot write the output");
    }
    let ended = program().stdin(File::open("/").unwrap()).output().unwrap();
    assert_eq!(
        (ended.status.code(), String::from_utf8_lossy(&ended.stderr).lines().count()),
        (Some(1), 1)
    );
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "prints a gigabyte"]
fn the_largest_spiral_is_streamed() {
    let mut child = program().args(["spiral", "10000"]).stdout(Stdio::piped()).spawn().unwrap();
    let mut stdout = child.stdout.take().unwrap();
    let mut row = vec![0; 100_001];
    (0..5000).for_each(|_| stdout.read_exact(&mut row).unwrap());
    assert_eq!(&row[49_990..50_010], b"  99999997 100000000");
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let peak = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse::<u32>().ok()
    });
    assert!(peak.unwrap() < 32_000, "{peak:?} kB");
    assert_eq!(std::io::copy(&mut stdout, &mut std::io::sink()).unwrap(), 5000 * 100_001);
    assert!(child.wait().unwrap().success());
}
