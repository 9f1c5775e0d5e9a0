//! The exported game, and the last project that the closing lesson builds on it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use arraycade::course::folder::modules;
use arraycade::course::syllabus::closing_lesson;

use crate::course::{Course, model_with, step};
use crate::support::{Ran, assert_has, blocks, feed, files, root};

fn cargo_in(package: &Path, args: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(args.split(' ')).current_dir(package).env_remove("CARGO_TARGET_DIR");
    cargo.env("CARGO_PROFILE_DEV_DEBUG", "false");
    cargo
}

#[track_caller]
fn succeed(command: &mut Command, input: &str) -> Ran {
    let ran = feed(command, input);
    assert_eq!(ran.code, 0, "{command:?}: {}{}", ran.out, ran.err);
    ran
}

/// Runs cargo in an exported package, with no registry.
fn cargo(package: &Path, args: &str, input: &str) -> Ran {
    let mut cargo = cargo_in(package, args);
    cargo.env("CARGO_NET_OFFLINE", "true").env("CARGO_HOME", package.join("no-registry"));
    succeed(&mut cargo, input)
}

fn exported(course: &Course) -> PathBuf {
    assert_eq!(course.run("export my-game").err, "");
    course.root.join("my-game")
}

/// Sees that all of the package works, and returns its README.
fn try_out(package: &Path) -> String {
    let won =
        "vs nobody\nnew 4x5 3\n1 1\n2 1\n1 2\n2 2\n4 5\nundo\n1 3\nsave a.sgf\nnew\nload a.sgf\n";
    assert_eq!(cargo(package, "run", won).out.matches("X wins").count(), 2);
    let league = cargo(package, "run", "new 5x5 4\nleague\n").out;
    assert_has(&league, "rating\nchampion");
    let threat = "START 5\r\nBOARD\r\n0,1,2\r\n1,1,2\r\n2,1,2\r\n3,1,2\r\nDONE\r\n";
    assert_has(&cargo(package, "run --bin pbrain-mine", threat).out, "4,1");
    let tested = cargo(package, "test", "");
    assert_has(&tested.err, "Running tests/rules");
    assert_has(&tested.out, "perfect_never_loses ... ok");
    assert_has(&tested.out, "Name::new (line");
    cargo(package, "fmt --check", "");
    fs::read_to_string(package.join("README.md")).unwrap()
}

fn exported_steps() -> Vec<&'static str> {
    modules().iter().filter_map(|module| Some(module.step?.id)).collect()
}

#[test]
fn an_untouched_course_exports_the_models_and_replaces_nothing() {
    let course = Course::warm();
    let package = exported(&course);
    let readme = try_out(&package);
    assert_eq!(readme.matches("| the course's answer |").count(), exported_steps().len());
    let (typed, shown) = blocks(&readme, "text")[0].split_once('\n').unwrap();
    let played = cargo(&package, "run", &format!("{}\n", &typed["> ".len()..])).out;
    assert_has(&played.lines().map(str::trim_end).collect::<Vec<_>>().join("\n"), shown);
    cargo(&package, "clippy --all-targets -- -D warnings", "");
    let read = |path: PathBuf| fs::read_to_string(path).unwrap();
    assert_eq!(read(package.join("LICENSE")), read(root().join("LICENSE")));
    assert_eq!(read(package.join(".gitignore")), "target/\n");
    assert_has(&read(package.join("Cargo.toml")), env!("CARGO_PKG_RUST_VERSION"));
    assert_has(&course.run("load my-game/a.sgf").out, "X wins");

    let before = files(&package.join("src"));
    for (path, bytes) in &before {
        let text = String::from_utf8_lossy(bytes).to_lowercase();
        for word in
            ["step ", "lesson", "exercise", "tutorial", "textbook", "arraycade", "ch1", "ch3"]
        {
            assert!(!text.contains(word), "{path} has {word:?}");
        }
    }
    for taken in ["my-game", "Cargo.toml", "."] {
        assert_has(&course.run(&format!("export {taken}")).err, "name a new or an empty folder");
    }
    assert_has(&course.run("export Cargo.toml/inside").err, "cannot write the package");
    assert_has(&course.run("export").err, "a folder is missing");
    assert_eq!(files(&package.join("src")), before);
}

#[test]
#[cfg(unix)]
fn a_killed_export_does_not_stop_the_next() {
    let course = Course::warm();
    let entries = || fs::read_dir(&course.root).unwrap().count();
    course.run("exercises");
    let before = entries();
    // The system kills a program at its first file of more than 4 blocks.
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "ulimit -c 0; ulimit -f 4; exec \"$0\" export my-game"]);
    let killed = shell.arg(course.program().get_program()).current_dir(&course.root).status();
    assert_eq!(killed.unwrap().code(), None);
    assert!(entries() > before + 1, "the kill left a draft");
    assert_has(&course.run("export my-game").out, "Your package is in");
    assert!(course.root.join("my-game/src/bin/pbrain-mine/main.rs").exists());
    assert_eq!(entries(), before + 1);
}

#[test]
fn a_finished_course_exports_every_answer_that_the_game_uses() {
    let course = Course::warm();
    for id in exported_steps() {
        let plain = root().join(format!("tests/arraycade/plain/{}.rs", step(id).stem()));
        course.write(id, fs::read(plain).unwrap());
    }
    let readme = try_out(&exported(&course));
    assert_eq!(readme.matches("| the author's |").count(), exported_steps().len(), "{readme}");
}

#[test]
fn an_export_takes_modules_along_and_leaves_out_what_does_not_work() {
    let course = Course::warm();
    course.write("1.1", model_with("1.1", "row_col", "return (0, 0);"));
    course.write("1.3", "use arraycade::ch1::*;\npub fn win(board: &Board, mark: Mark) -> bool { outcome(board) == Outcome::Won(mark) }");
    course.write("1.4", format!("// Mine.\n{}", step("1.4").model().replace("//!", "//")));
    course.write("1.7", model_with("1.7", "autosele", "let _ = arraycade::ch2::walls(1);"));
    course.write("3.5", "mod helpers;\npub use crate::helpers::{computermove, free_cells};");
    fs::write(course.path("3.5").with_file_name("helpers.rs"), step("3.5").model()).unwrap();
    let later = "let _ = arraycade::ch7::try_move(&mut grid.clone(), (0, 0), mark);";
    course.write("4.7", model_with("4.7", "champion", later));
    let unused = "#![allow(unused_imports)] // some are unused until you write the code\n";
    course.write("7.2", format!("{unused}{}", model_with("7.2", "table", "let _ = 0;")));
    // The two lines that the starter suggests.
    let starter = step("6.7").starter();
    let own: String = starter.lines().filter_map(|line| line.strip_prefix("//     ")).collect();
    assert_has(&own, "#[path");
    let remark = starter.lines().find(|line| line.contains("step 4.7")).unwrap();
    let own = format!("{remark}\n// My own remark.\n{own}");
    course.write("6.7", step("6.7").model().replace("use arraycade::ch4::champion;", &own));

    let said = course.run("export my-game").out;
    let package = course.root.join("my-game");
    let readme = try_out(&package);
    assert_has(&said, "1.1 init: the course's answer, since yours does not pass");
    assert_has(&said, "1.4 place: the course's answer, which your file is a copy of");
    for misfit in ["1.3 win", "1.7 autosele"] {
        assert_has(&said, &format!("{misfit}: the course's answer, since yours passes, but"));
        assert_has(&readme, &format!("| {misfit} | the course's answer |"));
    }
    for own in ["3.5 random", "4.7 champion", "6.7 brain", "7.2 table"] {
        assert_has(&readme, &format!("| {own} | the author's |"));
    }
    let source = files(&package.join("src"));
    let count = |piece| {
        source.iter().filter(|(_, bytes)| String::from_utf8_lossy(bytes).contains(piece)).count()
    };
    assert_eq!((count("fn champion("), count("unused until")), (1, 0));
    assert_eq!((count("My own remark"), count(remark)), (1, 0));
}

/// Does what the closing lesson says. It needs the registry, and keeps its crates' builds.
#[test]
fn the_last_project_works_as_the_lesson_tells_it() {
    let course = Course::warm();
    let package = exported(&course);
    let cargo = |args: &str| {
        let mut cargo = cargo_in(&package, args);
        cargo.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("last-project"));
        cargo.env_remove("CI").env_remove("INSTA_UPDATE").env_remove("NO_COLOR");
        cargo
    };
    let lesson = closing_lesson();
    for args in lesson.lines().filter(|line| line.starts_with("cargo add ")) {
        succeed(&mut cargo(&args["cargo ".len()..]), "");
    }
    for code in blocks(lesson, "rust") {
        let file = code.lines().next().unwrap().strip_prefix("// ").unwrap();
        fs::write(package.join(file), code).unwrap();
    }
    let mut main = fs::read_to_string(package.join("src/main.rs")).unwrap();
    for change in blocks(lesson, "diff") {
        let [old, new] = ['+', '-'].map(|other| {
            let kept = change.lines().filter(|line| !line.starts_with(other));
            kept.map(|line| format!("{}\n", &line[1..])).collect::<String>()
        });
        assert_has(&main, &old);
        main = main.replace(&old, &new);
    }
    fs::write(package.join("src/main.rs"), main).unwrap();

    let coloured = succeed(cargo("run").env("CLICOLOR_FORCE", "1"), "2 2\nquit\n");
    assert_has(&coloured.out, "\x1b[31mX");
    assert_has(&coloured.out, "\x1b[34mO");
    assert!(!coloured.err.contains("warning"), "{}", coloured.err);
    assert!(!succeed(&mut cargo("run"), "undo\n").out.contains('\x1b'));
    assert_has(&fs::read_to_string(package.join("history.txt")).unwrap(), "2 2\nundo\n");

    let snapshot = "tests/snapshots/pictures__a_won_game.snap";
    assert_has(lesson, &format!("{snapshot}.new"));
    assert_ne!(feed(&mut cargo("test --test pictures"), "").code, 0);
    fs::rename(package.join(format!("{snapshot}.new")), package.join(snapshot)).unwrap();
    assert_has(&fs::read_to_string(package.join(snapshot)).unwrap(), "X wins");
    succeed(&mut cargo("test --test pictures"), "");
}
