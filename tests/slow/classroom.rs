//! `init` and `reset`, and `grade` on the folders that they write.

use std::fs;

use arraycade::course::syllabus::STEPS;

use crate::course::{Course, model_with, step};
use crate::support::{assert_has, feed, files, program};

#[test]
fn init_refreshes_a_course_and_loses_nothing() {
    let course = Course::new();
    let fresh = files(&course.root);
    assert_has(&course.run("init .").out, "Files added: 0");
    assert_eq!(files(&course.root), fresh);

    course.write("1.1", "my work");
    fs::remove_file(course.path("4.7")).unwrap();
    let lesson = course.root.join(step("1.2").lesson_file());
    fs::write(&lesson, "my notes").unwrap();
    assert_has(&course.run("init .").out, "the old one is backups/ex1_2_list.1.md");
    let read = |path| fs::read_to_string(path).unwrap();
    assert_eq!(read(course.path("1.1")), "my work");
    assert_eq!(read(course.path("4.7")), step("4.7").starter());
    assert_eq!(read(lesson), step("1.2").lesson());
    assert_eq!(read(course.root.join("backups/ex1_2_list.1.md")), "my notes");
}

#[test]
fn init_leaves_other_folders_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("Cargo.toml"), "mine").unwrap();
    let init = |path: &std::path::Path| feed(program().arg("init").arg(path), "");
    assert_has(&init(folder.path()).err, "is not empty");
    assert_has(&init(&folder.path().join("Cargo.toml")).err, "cannot write");
    assert_eq!(files(folder.path()), [("Cargo.toml".to_string(), b"mine".to_vec())]);

    let course = Course::new();
    let manifest = course.root.join("Cargo.toml");
    fs::write(&manifest, "course-format = 99\n").unwrap();
    assert_has(&course.run("init .").err, "newer arraycade");
    // The repository keeps its own manifest.
    fs::write(&manifest, "the repository's").unwrap();
    fs::create_dir(course.root.join("src/repl")).unwrap();
    assert_eq!(course.run("init .").code, 0);
    assert_eq!(fs::read_to_string(manifest).unwrap(), "the repository's");
}

#[test]
fn a_folder_name_is_kept_as_it_was_typed() {
    let parent = tempfile::tempdir().unwrap();
    assert_eq!(
        feed(program().current_dir(&parent), "INIT \"My 课程（１） #2\" # a comment").code,
        0
    );
    let inside = parent.path().join("My 课程（１） #2/exercises/ch2_spiral");
    assert_has(
        &feed(program().current_dir(inside), "exercises").out,
        &format!("0 of {}", STEPS.len()),
    );
    assert_has(&feed(program().current_dir(&parent), "exercises").err, "arraycade init");
}

#[test]
fn reset_keeps_every_backup() {
    let course = Course::new();
    for (number, work) in [(1, &b"first"[..]), (2, b"\xff second")] {
        course.write("1.3", work);
        assert_has(&course.run("reset win").out, &format!("backups/ex1_3_win.{number}.rs"));
        assert_eq!(fs::read_to_string(course.path("1.3")).unwrap(), step("1.3").starter());
    }
    course.run("reset 1.3");
    let kept: Vec<Vec<u8>> =
        files(&course.root.join("backups")).into_iter().map(|(_, bytes)| bytes).collect();
    assert_eq!(kept, [&b"first"[..], b"\xff second"]);

    fs::remove_dir_all(course.root.join("backups")).unwrap();
    fs::write(course.root.join("backups"), "in the way").unwrap();
    course.write("1.3", "third");
    assert_has(&course.run("reset 1.3").err, "It is unchanged");
    assert_eq!(fs::read_to_string(course.path("1.3")).unwrap(), "third");
}

#[test]
fn the_step_in_hand_is_the_last_used_or_the_first_to_do() {
    let course = Course::warm();
    course.solve("1.1");
    for (script, wanted) in [
        ("lesson", "1.2 list:"),
        ("check 1.1\nnext", "1.2 list:"),
        ("lesson fill\nnext\nhint", "2.4 print, hint 1"),
    ] {
        assert_has(&feed(&mut course.program(), script).out, wanted);
    }
    let all = course.run("check all");
    assert_eq!((all.code, all.out.matches("passed").count()), (1, 1));
}

#[test]
fn grade_uses_its_own_checks_and_writes_nothing() {
    let class = tempfile::tempdir().unwrap();
    let student = |name: &str, work: &dyn Fn(&Course)| {
        let course = Course::new();
        work(&course);
        fs::rename(&course.root, class.path().join(name)).unwrap();
    };
    student("=1+1", &|course| course.solve("1.1"));
    student("-a, b", &|course| {
        course.write(
            "1.1",
            model_with("1.1", "row_col", "std::fs::write(\"litter\", \"\"); loop {}"),
        );
        course.solve("1.2");
        fs::write(course.root.join(step("1.1").model_file()), "broken").unwrap();
        fs::write(course.root.join("Cargo.toml"), "broken").unwrap();
    });
    let before = files(class.path());
    let ran = feed(program().current_dir(&class).args(["grade", "=1+1", "@gone", "-a, b"]), "");
    assert_eq!(files(class.path()), before);

    let rows: Vec<&str> = ran.out.lines().collect();
    assert!(rows[0].starts_with("folder,1.1,1.2,") && rows[0].contains(",4.6,4.7"));
    assert_eq!(rows[1], format!("'=1+1,passed{}", ",not started".repeat(STEPS.len() - 1)));
    assert_eq!(rows[2], format!("'@gone{}", ",error".repeat(STEPS.len())));
    assert_eq!(
        rows[3],
        format!("\"'-a, b\",failing,passed{}", ",not started".repeat(STEPS.len() - 2))
    );
    assert_eq!((ran.code, rows.len()), (1, 4));
    assert_has(&ran.err, "`@gone`: it is not a course");
}

#[test]
fn reset_takes_a_chapter_or_all_and_backs_up_what_is_started() {
    let course = Course::new();
    for id in ["1.1", "2.1", "2.6", "3.1"] {
        course.write(id, id);
    }
    let backups =
        || Vec::from_iter(files(&course.root.join("backups")).into_iter().map(|(_, bytes)| bytes));
    assert_eq!(course.run("reset 2").code, 0);
    assert_eq!(backups(), [b"2.1", b"2.6"]);
    assert_eq!(course.run("reset all").code, 0);
    assert_eq!(backups(), [b"1.1", b"2.1", b"2.6", b"3.1"]);
    assert_has(&course.run("reset ch1").out, "nothing has changed");
}
