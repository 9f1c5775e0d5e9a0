//! Whatever is in a learner's file, and whatever befalls the cache, the verdict is true.

use std::fs;
use std::process::Stdio;

use crate::course::{Course, assert_passes, model_with, report, step, without_warnings};
use crate::support::{assert_has, feed, files, snapshot};

/// Step 1.3, going wrong in this way once a board has a mark in the centre.
fn misbehaving(code: &str) -> String {
    without_warnings(&model_with("1.3", "win", &format!("if board[4].is_some() {{ {code} }}")))
}

#[test]
fn each_fault_fails_with_a_plain_explanation() {
    let win = step("1.3");
    let mut reports = String::new();
    for (title, source) in [
        ("a panic", misbehaving("let cells = vec![0]; return cells[4] == 0;")),
        ("a panic inside std", misbehaving("return [255_u8, 1].iter().sum::<u8>() == 0;")),
        ("an endless loop", misbehaving("loop {}")),
        (
            "a read from the keyboard",
            misbehaving("std::io::stdin().read_line(&mut String::new());"),
        ),
        ("a flood of lines", misbehaving("loop { println!(\"again\"); }")),
        ("a flood with no line end", misbehaving("loop { eprint!(\"\\x1b[2J\"); }")),
        ("a stack overflow", misbehaving("return !win(board, mark);")),
        (
            "endless allocation",
            misbehaving("let mut all = Vec::new(); loop { all.push([1_u8; 4096]); }"),
        ),
        ("exit(0)", misbehaving("print!(\"bye\"); std::process::exit(0);")),
        ("an emptied file", "\n".to_string()),
        ("only a comment", "// nothing here\n".to_string()),
        ("a private function", win.model().replace("pub fn win", "fn win")),
        (
            "a wrong signature",
            "pub fn win(board: &arraycade::ch1::Board) -> bool {\n    board.is_empty()\n}\n"
                .to_string(),
        ),
    ] {
        let report = report(win, &source).replace("exit code", "exit status");
        // The compiler's own words change with its version.
        let stable = report.lines().filter(|line| !line.starts_with("The compiler says: error"));
        reports += &format!("== {title}\n{}\n\n", stable.collect::<Vec<_>>().join("\n"));
    }
    snapshot("faults", &reports);
}

#[test]
fn a_compile_error_is_rustcs_own_and_points_at_the_file() {
    let report = report(step("1.3"), "\npub fn win() -> bool { 7 }\n");
    assert_has(
        &report,
        "error[E0308]: mismatched types\n --> exercises/ch1_tic_tac_toe/ex1_3_win.rs:2:24",
    );
    assert!(!report.contains("check.rs"), "{report}");
}

#[test]
fn a_missing_c_function_is_the_learners_failure() {
    let source =
        misbehaving("unsafe extern \"C\" { safe fn no_such_function(); } no_such_function();");
    assert_has(&report(step("1.3"), &source), "no_such_function");
}

#[test]
fn a_failure_gets_a_clue_from_the_compilers_warnings() {
    let place = step("1.4");
    let report = report(place, &place.model().replace("*slot = ", "*slot == "));
    assert_has(&report, "compares with `==` and throws the result away");
}

#[test]
fn printing_and_other_spellings_do_not_fail_a_right_answer() {
    let model = step("1.3").model();
    for source in [
        model_with("1.3", "win", "print!(\"{board:?}\"); dbg!(mark);"),
        model.replace("board: &Board", "board: &[Option<Mark>]"),
        format!("{model}\nfn main() {{}}\n#[cfg(test)]\nmod tests {{}}\n"),
    ] {
        assert_passes(step("1.3"), &source);
    }
}

#[test]
fn a_file_that_cannot_be_used_says_why() {
    let course = Course::new();
    let starter = step("1.1").starter();
    course.write(
        "1.1",
        format!("\u{feff}{}\r\n", starter.replace('\n', "\r\n").replace("    ", "\t")),
    );
    assert_has(&course.run("check 1.1").out, "not started");
    course.write("1.1", starter.replace('\n', "\r"));
    assert_has(&course.run("check 1.1").out, "not started");
    for (bytes, why) in [
        (starter.encode_utf16().flat_map(u16::to_be_bytes).collect(), "UTF-16"),
        (
            b"// \xc4\xe3\nconst A: &str = \"\xba\xc3\";".to_vec(),
            "not UTF-8 at line 2.\nIt was probably saved as GBK",
        ),
        (vec![b' '; (1 << 20) + 1], "1 MiB"),
    ] {
        course.write("1.1", bytes);
        let ran = course.run("check 1.1");
        assert_eq!(ran.code, 1);
        assert_has(&ran.out, why);
    }
    fs::remove_file(course.path("1.1")).unwrap();
    assert_has(&course.run("check 1.1").out, "is missing");
}

#[test]
fn a_comment_in_any_encoding_changes_no_verdict() {
    let course = Course::warm();
    let model = step("1.1").model();
    // In GBK, the last character of the first comment ends in the byte of `\`.
    let gbk = [b"// \xc4\xe3\xba\xc3\x95\x5c\r\n/* \xc6\xe5 */", model.as_bytes()].concat();
    let text = format!("\u{feff}// 你好\r\n{model}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for bytes in [gbk, utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        course.write("1.1", bytes);
        assert_has(&course.run("check 1.1").out, "1.1 init: passed");
        assert_has(&course.run("grade . --steps 1.1").out, ".,passed,1");
    }
}

#[test]
fn crlf_and_a_byte_order_mark_change_nothing() {
    let course = Course::warm();
    for source in
        [step("1.2").model().to_string(), model_with("1.2", "list", "assert!(board[0].is_none());")]
    {
        course.write("1.2", &source);
        let clean = course.run("check 1.2");
        course.write("1.2", format!("\u{feff}{}", source.replace('\n', "\r\n")));
        assert_eq!(course.run("check 1.2"), clean);
    }
}

#[test]
fn a_damaged_or_unwritable_cache_gives_no_false_verdict() {
    let course = Course::warm();
    course.solve("1.1");
    course.write("1.3", model_with("1.3", "win", "return false;"));
    let verdicts = || [course.run("check 1.1"), course.run("check 1.3")];
    let truth = verdicts();
    assert_eq!([truth[0].code, truth[1].code], [0, 1]);

    // Each entry gets another's bytes, and then only half of its own.
    let entries = files(&course.cache());
    for ((name, _), (_, bytes)) in entries.iter().zip(entries.iter().cycle().skip(1)) {
        fs::write(course.cache().join(name), bytes).unwrap();
    }
    assert_eq!(verdicts(), truth);
    for (name, bytes) in &entries {
        fs::write(course.cache().join(name), &bytes[..bytes.len() / 2]).unwrap();
    }
    assert_eq!(verdicts(), truth);

    fs::remove_dir_all(course.root.join("target")).unwrap();
    fs::write(course.root.join("target"), "a file where the folder should be").unwrap();
    assert_eq!(verdicts(), truth);
}

#[test]
fn checks_at_once_and_a_killed_one_do_no_harm() {
    let course = Course::new();
    course.solve("1.3");
    let start = || course.program().args(["check", "1.3"]).stdout(Stdio::null()).spawn().unwrap();
    for milliseconds in [20, 60, 400] {
        let mut killed = start();
        std::thread::sleep(std::time::Duration::from_millis(milliseconds));
        killed.kill().unwrap();
        killed.wait().unwrap();
    }
    for mut check in [start(), start(), start()] {
        assert!(check.wait().unwrap().success());
    }
    assert_eq!(fs::read_to_string(course.path("1.3")).unwrap(), step("1.3").model());
}

#[test]
fn without_a_compiler_only_checking_needs_one() {
    let course = Course::new();
    let run = |line| feed(course.program().env("PATH", "").env_remove("RUSTC"), line);
    assert_eq!(run("exercises\nlesson\nhint\nshow").code, 0);
    course.solve("1.7");
    for line in ["check 1.7", "try 1.7", "ai mine", "grade ."] {
        assert_has(&run(line).err, "install it from https://rustup.rs");
    }
}

#[cfg(unix)]
#[test]
fn a_verdict_is_kept_until_the_compiler_changes() {
    use std::os::unix::fs::PermissionsExt;
    let course = Course::warm();
    course.solve("1.1");
    assert_eq!(course.run("check 1.1").code, 0);
    // A compiler that can tell its version, but has no room to compile anything.
    let check_with = |name: &str, version: &str| {
        let path = course.root.join(name);
        fs::write(&path, format!("#!/bin/sh\n[ \"$1\" = -vV ] && exec {version}\necho 'error: disk full' >&2; exit 1\n")).unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        feed(course.program().env("RUSTC", path), "check 1.1")
    };
    assert_eq!(check_with("same", "rustc -vV").code, 0);
    let upgraded = check_with("newer", "echo rustc 9.0.0");
    assert_eq!((upgraded.code, upgraded.out.as_str()), (1, ""));
    assert_has(&upgraded.err, "`rustc` does not work");
}

#[cfg(target_os = "linux")]
#[test]
fn a_time_out_is_kept_only_if_the_code_was_at_work() {
    let course = Course::warm();
    let is_kept = |code| {
        course.write("1.3", misbehaving(code));
        assert_has(&course.run("check 1.3").out, "no answer after");
        verdicts_in(&course) > 0
    };
    assert!(!is_kept("loop { std::thread::park(); }"));
    // On a very busy machine, the loop is rightly given another chance.
    assert!((0..20).any(|_| is_kept("loop {}")));
}

fn verdicts_in(course: &Course) -> usize {
    files(&course.cache()).iter().filter(|(name, _)| name.starts_with("verdict")).count()
}

/// One call works for 0.3 s in 3.3, as it would on a machine with ten other programs at work.
#[cfg(target_os = "linux")]
#[test]
fn code_that_gets_little_of_a_processor_is_waited_for() {
    let crowded = r#"
        unsafe extern "C" { safe fn clock() -> i64; }
        static ONCE: std::sync::Once = std::sync::Once::new();
        ONCE.call_once(|| for _ in 0..30 {
            let start = clock();
            while clock() - start < 10_000 {}
            std::thread::sleep(std::time::Duration::from_millis(100));
        });"#;
    assert_passes(step("1.3"), &misbehaving(crowded));
}
