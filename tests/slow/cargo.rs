//! Cargo's habits in a course folder, and the promise to folders of earlier releases.

use std::fs;
use std::path::Path;
use std::process::Command;

use arraycade::course::syllabus::STEPS;

use crate::course::{Course, model_with, step};
use crate::support::{Ran, assert_has, built, feed, files, program, root};

#[track_caller]
fn assert_ran(ran: &Ran, is_green: bool, wanted: &str) {
    assert_has(&ran.out, wanted);
    assert_eq!(ran.code == 0, is_green, "{ran:?}");
}

#[test]
fn cargo_test_selects_and_reports_the_exercises_offline() {
    let mut course = Course::warm();
    let test =
        |line: &str| course.cargo(&Vec::from_iter(format!("test {line}").split_whitespace()));
    assert_ran(&test(""), true, &format!("0 passed, 0 failed, {} not started", STEPS.len()));
    assert_ran(&test("ex1_3"), false, "1.3 win: not started");
    assert_ran(&test("ex9_9"), false, "there is no exercise `ex9_9`");
    // This is how nextest runs a test that was listed as ignored.
    assert_ran(&test("-- --exact ex1_3_win --nocapture --ignored"), false, "1.3 win: not started");
    course.solve("1.3");
    assert_ran(&test("1.3"), true, "1 passed, 0 failed");
    let untouched = test("-- --list --ignored").out;
    assert!(untouched.contains("ex1_2_list: test") && !untouched.contains("ex1_3"), "{untouched}");

    course.write("1.1", "this is not Rust");
    course.write("2.1", model_with("2.1", "walls", "if n == 2 { return Vec::new(); }"));
    assert_ran(&test("ex1_3"), true, "1 passed, 0 failed");
    assert_ran(&test("ch1"), false, "1 passed, 1 failed, 6 not started");
    assert_ran(&test("spiral"), false, "given:    n 2");
    assert_ran(&test("exercises"), false, "1 passed, 2 failed");
    assert_ran(&test("-- --skip=ex1 --skip ch2"), true, "0 passed, 0 failed");
    assert!(!test("-- --help").out.contains("Your exercises ="));
    assert_has(&course.cargo(&["check", "--bench", "ex1_1_init"]).err, "ex1_1_init.rs:1");

    // A learner's failing test is red, and the step still passes.
    course.write(
        "1.3",
        format!("{}#[test] fn of_mine() {{ assert_eq!(1, 2); }}", step("1.3").model()),
    );
    let ran = test("ex1_3");
    assert_ran(&ran, false, "Your test `of_mine` fails");
    assert_has(&ran.out, "exercises: 1 passed, 0 failed");

    // What was built in one place checks the folder in which it now is.
    let moved = course.root.with_file_name("moved");
    fs::rename(std::mem::replace(&mut course.root, moved), &course.root).unwrap();
    course.solve("1.3");
    assert_ran(&course.cargo(&["test", "ex1_3"]), true, "1 passed, 0 failed");

    // `cargo run` opens the installed program, and `cargo fmt` finds nothing to do.
    let path = std::env::var_os("PATH").unwrap();
    let folders = Vec::from_iter(
        std::env::split_paths(&path).filter(|folder| !folder.join("arraycade").exists()),
    );
    let with = |extra: Option<_>, args: &[&str]| {
        let path = std::env::join_paths(folders.iter().cloned().chain(extra)).unwrap();
        feed(course.cargo_command().env("PATH", path).args(args), "spiral 1")
    };
    assert_ran(&with(Some(built()), &["run"]), true, "  1\n");
    assert_has(&with(None, &["run"]).err, "cargo install");
    course.write("1.1", step("1.1").starter());
    for id in ["1.3", "2.1"] {
        course.solve(id);
    }
    assert_ran(&with(None, &["fmt", "--check"]), true, "");
}

#[test]
fn a_solved_folder_of_format_1_passes_before_and_after_init() {
    let mut course = Course::warm();
    let (old, cache) = (course.root.with_file_name("old"), course.root.join("target"));
    fs::create_dir(&old).unwrap();
    // This is what `init` of release 1.0.0 wrote.
    let archive = root().join("tests/slow/format1.tar.gz");
    assert!(
        Command::new("tar").arg("-xzf").arg(archive).current_dir(&old).status().unwrap().success()
    );
    fs::rename(cache, old.join("target")).unwrap();
    course.root = old;
    for step in &STEPS[..28] {
        fs::copy(course.root.join(step.model_file()), course.path(step.id)).unwrap();
    }
    fs::write(course.root.join("src/course/check.rs"), "// my notes").unwrap();

    let solved = files(&course.root.join("exercises"));
    let listing = course.run("exercises").out;
    assert_eq!(listing.matches(" passed ").count(), 28, "{listing}");
    assert_eq!(listing.matches(" not started ").count(), STEPS.len() - 28);

    assert_eq!(course.run("init .").code, 0);
    assert_eq!(
        files(&course.root.join("backups")),
        [("check.1.rs".to_string(), b"// my notes".to_vec())]
    );
    let updated = files(&course.root.join("exercises"));
    assert!(
        solved.iter().filter(|(name, _)| name.ends_with(".rs")).all(|file| updated.contains(file))
    );
    assert_eq!(course.run("exercises").out, listing);
    assert_ran(&course.cargo(&["test", "ch1"]), true, "8 passed, 0 failed");
}

#[test]
fn a_step_that_is_newer_than_the_folder_is_not_started() {
    let course = Course::new();
    fs::remove_file(course.path("4.7")).unwrap();
    assert_has(&course.run("exercises").out, "4.7  failing");
    fs::remove_file(course.root.join(step("4.7").lesson_file())).unwrap();
    assert_has(&course.run("exercises").out, "4.7  not started");
    assert_has(&course.run("check 4.7").out, "`arraycade init .`");
}

#[test]
fn init_takes_a_folder_that_holds_only_what_comes_with_a_new_one() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join(".git")).unwrap();
    fs::write(folder.path().join(".DS_Store"), "").unwrap();
    fs::write(folder.path().join("README.md"), "Mine").unwrap();
    for _ in 0..2 {
        assert_eq!(feed(program().arg("init").arg(folder.path()), "").code, 0);
    }
    assert_eq!(fs::read_to_string(folder.path().join("README.md")).unwrap(), "Mine");
    assert!(!folder.path().join("backups").exists());
}

#[cfg(unix)]
fn write_script(path: &Path, text: &str) {
    use std::os::unix::fs::PermissionsExt;
    fs::write(path, format!("#!/bin/sh\n{text}\n")).unwrap();
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

#[cfg(unix)]
#[test]
fn checks_use_the_compiler_and_the_linker_that_cargo_would() {
    let course = Course::warm();
    let check = |variables: &[(&str, &str)]| {
        course.write("1.1", format!("{}// {variables:?}", step("1.1").model()));
        feed(course.program().envs(variables.iter().copied()), "check 1.1")
    };
    write_script(&course.root.join("my-rustc"), "exec rustc \"$@\"");
    assert_ran(&check(&[("RUSTC", "./my-rustc")]), true, "passed");
    assert_ran(&check(&[("RUSTC", "")]), true, "passed");
    assert_has(&check(&[("RUSTC", "./gone")]).err, "the variable RUSTC names");

    let used = course.root.join("used");
    fs::create_dir(course.root.join(".cargo")).unwrap();
    write_script(&course.root.join(".cargo/my-cc"), &format!("touch {used:?}; exec cc \"$@\""));
    let config = "[target.'cfg(unix)']\nlinker = \".cargo/my-cc\" # ours\n";
    fs::write(course.root.join(".cargo/config.toml"), config).unwrap();
    assert_ran(&check(&[]), true, "passed");
    assert!(used.exists());
}

#[test]
fn the_next_run_removes_what_a_killed_one_left() {
    let course = Course::warm();
    let beside = course.path("1.1").with_file_name(".draft-00000000000000aa");
    let scratch = course.cache().join("arraycade-scratch-00000000000000bb");
    let left = [
        beside,
        course.cache().join(".draft-00000000000000cc"),
        scratch.with_extension("d"),
        scratch,
    ];
    fs::create_dir(&left[2]).unwrap();
    [0, 1, 3].into_iter().for_each(|index| fs::write(&left[index], "").unwrap());
    // A draft that is locked belongs to a program that still runs.
    let in_use = course.cache().join(".draft-00000000000000dd");
    let holder = fs::File::create(&in_use).unwrap();
    holder.lock().unwrap();

    course.solve("1.1");
    assert_eq!(feed(&mut course.program(), "check 1.1\nreset 1.1").code, 0);
    assert!(left.iter().all(|path| !path.exists()) && in_use.exists());
}

#[test]
fn a_reset_that_fails_leaves_no_backup() {
    let course = Course::new();
    fs::remove_file(course.path("1.3")).unwrap();
    fs::create_dir(course.path("1.3")).unwrap();
    assert_has(&course.run("reset 1.3").err, "It is unchanged");
    assert!(!course.root.join("backups").exists());
}
