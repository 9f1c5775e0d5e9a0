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
    for args in [&["run"][..], &["test"], &["test", "ex1_3"]] {
        let ran = with(None, args);
        assert!(ran.code != 0 && ran.err.contains("cargo install"), "{ran:?}");
    }
    course.write("1.1", step("1.1").starter());
    for id in ["1.3", "2.1"] {
        course.solve(id);
    }
    assert_ran(&with(None, &["fmt", "--check"]), true, "");
}

#[test]
fn a_name_selects_the_learners_own_tests() {
    let course = Course::warm();
    let name = "a_taken_cell_is_refused";
    let broken = "println!(\"one\\ntwo\"); assert_eq!(1, 2);";
    course.write("6.1", model_with("6.1", &format!("{name}_and_keeps_its_mark"), broken));
    let ran = course.cargo(&["test", name]);
    assert_ran(&ran, false, "Your own tests: 0 passed, 1 failed.");
    assert!(!ran.out.contains("running") && !ran.err.contains("lib.rs"), "{ran:?}");
    assert_ran(&course.cargo(&["test", name, "--", "--nocapture"]), false, "one\ntwo\n");
    assert_ran(&course.cargo(&["test", "ninth_move"]), true, "1 passed, 0 failed.");
    assert_ran(&course.cargo(&["test", "ninth_move", "--", "--exact"]), true, "No exercise");
}

#[test]
fn nocapture_shows_all_that_a_call_prints() {
    let course = Course::warm();
    let counting = String::from_iter((0..2000).map(|number| format!("line {number}\n")));
    for (ending, is_green) in [("", true), ("return (0, 0);", false)] {
        let code = format!("for n in 0..2000 {{ println!(\"line {{n}}\"); }} {ending}");
        course.write("1.1", model_with("1.1", "row_col", &code));
        assert_ran(&course.cargo(&["test", "ex1_1", "--", "--nocapture"]), is_green, &counting);
    }
}

/// Each archive holds what `init` wrote in that format, which had this many steps.
fn assert_upgrades(archive: &str, steps: usize, old_judge: &str) {
    let mut course = Course::warm();
    let old = course.root.with_file_name("old");
    fs::create_dir(&old).unwrap();
    let mut tar = Command::new("tar");
    tar.arg("-xzf").arg(root().join("tests/slow").join(archive)).current_dir(&old);
    assert!(tar.status().unwrap().success());
    fs::rename(course.root.join("target"), old.join("target")).unwrap();
    let fresh = files(&std::mem::replace(&mut course.root, old));

    let had = Vec::from_iter(STEPS.iter().filter(|step| course.path(step.id).exists()));
    assert_eq!(had.len(), steps);
    assert_eq!(course.run("exercises").out.matches(" not started ").count(), STEPS.len());
    for step in &had {
        let plain = root().join(format!("tests/arraycade/plain/{}.rs", step.stem()));
        let model = course.root.join(step.model_file());
        fs::copy(if step.id < "5" { model } else { plain }, course.path(step.id)).unwrap();
    }
    fs::write(course.root.join(old_judge), "// my notes").unwrap();
    let solved = files(&course.root.join("exercises"));
    let listing = course.run("exercises").out;
    assert_eq!(listing.matches(" passed ").count(), steps, "{listing}");

    assert_eq!(course.run("init .").code, 0);
    let backups = files(&course.root.join("backups"));
    assert!(matches!(&backups[..], [(_, bytes)] if bytes == b"// my notes"), "{backups:?}");
    let updated = files(&course.root.join("exercises"));
    assert!(
        solved.iter().filter(|(name, _)| name.ends_with(".rs")).all(|file| updated.contains(file))
    );
    // Apart from the learner's own, the files are those of a new folder.
    let names = |files: Vec<(String, Vec<u8>)>| {
        let is_ours = |name: &String| !name.starts_with("target/") && !name.starts_with("backups/");
        Vec::from_iter(files.into_iter().map(|(name, _)| name).filter(is_ours))
    };
    assert_eq!(names(files(&course.root)), names(fresh));
    assert!(!course.root.join("src/course").exists() && !course.root.join("tests").exists());
    assert_eq!(course.run("exercises").out, listing);
    assert_ran(&course.cargo(&["test", "ch1"]), true, "8 passed, 0 failed");
}

#[test]
fn a_solved_folder_of_format_1_passes_before_and_after_init() {
    assert_upgrades("format1.tar.gz", 28, "src/course/check.rs");
}

#[test]
fn a_solved_folder_of_format_2_passes_before_and_after_init() {
    assert_upgrades("format2.tar.gz", 43, "src/course/judge/runner.rs");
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

    // Only this linker can work, since it is given a flag that it alone takes out.
    fs::create_dir(course.root.join(".cargo")).unwrap();
    let linker =
        "for arg; do shift; [ \"$arg\" = --ours ] || set -- \"$@\" \"$arg\"; done; exec cc \"$@\"";
    write_script(&course.root.join(".cargo/my-cc"), linker);
    let ours = "[target.'cfg(unix)']\nlinker = \".cargo/my-cc\" # it's \"ours\"\n";
    for config in [
        format!("{ours}rustflags = [\"-C\", \"link-arg=--ours\"]\n"),
        format!(
            "[build]\nrustflags = [\"-Clink-arg=--wrong\"]\n{ours}rustflags = [\"-Clink-arg=--ours\"]\n"
        ),
        "[target.'cfg(all(unix, target_arch = \"mips\"))']\nlinker = \"no-such-cc\"\n".to_string(),
        "[build]\ntarget = \"wasm32-unknown-unknown\"\n".to_string(),
    ] {
        fs::write(course.root.join(".cargo/config.toml"), &config).unwrap();
        assert_ran(&check(&[("CONFIG", &config)]), true, "passed");
    }
    // The linker is really used.
    fs::write(course.root.join(".cargo/config.toml"), ours).unwrap();
    assert_ran(&check(&[("CONFIG", ours)]), true, "passed");
    write_script(&course.root.join(".cargo/my-cc"), "echo my-cc was here; exit 1");
    assert_has(&check(&[("CONFIG", "broken")]).err, "my-cc");
}

#[cfg(unix)]
#[test]
fn a_toolchain_file_that_names_a_missing_version_is_named() {
    let course = Course::new();
    course.solve("1.1");
    fs::write(course.root.join("rust-toolchain.toml"), "[toolchain]\nchannel = \"1.2.3\"\n")
        .unwrap();
    // This stands for rustup, which would try to download it.
    write_script(
        &course.root.join("my-rustc"),
        "echo \"toolchain '1.2.3' is not installed\" >&2; exit 1",
    );
    let said = feed(course.program().env("RUSTC", "./my-rustc"), "check 1.1").err;
    assert_has(&said, "rust-toolchain.toml chooses its version");
    assert!(!said.contains("rustup default"), "{said}");

    // The nearest file counts, whichever of the two names it has.
    let pin = course.root.join("rust-toolchain.toml");
    fs::copy(&pin, course.root.with_file_name("rust-toolchain.toml")).unwrap();
    fs::rename(&pin, pin.with_extension("")).unwrap();
    let said = feed(course.program().env("RUSTC", "./my-rustc"), "check 1.1").err;
    assert_has(&said, "rust-toolchain chooses its version");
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
