//! What `grade` prints and writes, and where it refuses to write.

use std::fs;

use jzon::{array, from};

use super::{Teacher, attempt, one, zip};
use crate::course::{model_with, step};
use crate::support::{assert_has, feed, files, root, snapshot};

fn small_class() -> Teacher {
    let teacher = Teacher::new();
    let plain = fs::read_to_string(root().join("tests/arraycade/plain/ex1_6_duel.rs")).unwrap();
    for student in ["=ann", "王芳", "007"] {
        teacher.answer(student, "1.1", step("1.1").model());
        teacher.answer(
            student,
            "1.3",
            [attempt("1.3-one-diagonal"), format!("// {student}").into()].concat(),
        );
    }
    teacher.answer("=ann", "1.6", format!("#![allow(warnings)] {plain}"));
    teacher.answer(
        "王芳",
        "1.6",
        format!("// Mine\n#![allow(warnings)]\n\n{}", plain.replace("    ", "\t")),
    );
    teacher.answer("007", "1.6", step("1.6").model());
    teacher.answer("王芳", "1.2", b"\xcd\xf5\xb7\xbc\n");
    teacher.answer("王芳", "1.4", model_with("1.4", "place", "let spare = 1;"));
    teacher.answer("王芳", "1.5", step("1.5").starter());
    teacher
}

#[test]
fn a_teacher_gets_marks_feedback_and_a_summary() {
    let teacher = small_class();
    let run = |flags: &str| {
        let ran = feed(
            teacher.command().current_dir(teacher.path("class")),
            format!("grade * --steps 1.1-1.7 {flags}"),
        );
        assert_eq!((ran.code, &*ran.err), (0, ""));
        ran.out
    };
    snapshot("grade_table", &run("--feedback ../told"));
    let told = files(&teacher.path("told"));
    assert_eq!(
        Vec::from_iter(told.iter().map(|(name, _)| name)),
        ["007.txt", "=ann.txt", "王芳.txt"]
    );
    snapshot("grade_feedback", std::str::from_utf8(&told[2].1).unwrap());
    snapshot("grade_summary", &run("--format summary"));

    assert_eq!(run("--format excel --output ../marks.csv"), "");
    let bytes = fs::read(teacher.path("marks.csv")).unwrap();
    let units: Vec<_> =
        bytes.chunks(2).map(|pair| u16::from_le_bytes([pair[0], pair[1]])).collect();
    let excel = String::from_utf16(&units).unwrap();
    let firsts = Vec::from_iter(excel.split("\r\n").filter_map(|row| row.split('\t').next()));
    assert_eq!(firsts, ["\u{feff}folder", "'007", "'=ann", "王芳", ""]);

    let class = jzon::parse(&run("--format json")).unwrap();
    let (student, win) = (&class["students"][2], &class["summary"][2]);
    assert_eq!((&student["folder"], &student["total"]), (&from("王芳"), &from(3)));
    assert_eq!(student["steps"][2]["cause"], win["causes"][0]["cause"]);
    assert_has(student["steps"][3]["tips"][0].as_str().unwrap(), "spare");
    assert_eq!(
        (&win["failing"], &win["causes"][0]["folders"]),
        (&from(3), &array!["007", "=ann", "王芳"])
    );

    // What the teacher has added to a file is kept.
    fs::write(teacher.path("told/007.txt"), "Well done!").unwrap();
    run("--feedback ../told");
    assert_eq!(files(&teacher.path("told/backups")), one("007.1.txt", "Well done!"));
}

#[test]
fn students_of_one_name_get_a_file_each() {
    let teacher = Teacher::new();
    for student in ["a/Bo", "b/bo", "con", "x/y:z"] {
        teacher.answer(student, "1.1", step("1.1").starter());
    }
    teacher.run("grade class/?/* class/con class/con --feedback told");
    let names = Vec::from_iter(files(&teacher.path("told")).into_iter().map(|(name, _)| name));
    assert_eq!(
        names,
        ["class_a_Bo.txt", "class_b_bo.txt", "class_con (2).txt", "class_con.txt", "y_z.txt"]
    );
}

#[test]
fn wrong_flags_are_errors_and_not_students() {
    let teacher = small_class();
    let lines = [
        "grade class/* --stpes 1",
        "grade class/* -x",
        "grade class/* --steps 1.4-1.1",
        "grade class/* --steps 1.9",
        "grade class/* --steps",
        "grade class/* --format xml",
        "grade --feedback class/*",
        "grade --feedback class/007 class/=ann",
        "grade class/* --output marks.xlsx",
        "grade --steps 1",
        "tournament class/007",
        "tournament class/* --games 3",
        "tournament class/* --board 2x2",
    ];
    let said = lines.map(|line| {
        let ran = teacher.run(line);
        assert_eq!((ran.code, &*ran.out), (1, ""), "{line}");
        format!("{line}\n    {}\n", ran.err.lines().next().unwrap())
    });
    snapshot("grade_flags", &said.concat());
}

/// The lines are what a shell makes of `--output class/*` and its like.
#[test]
fn no_output_lands_on_a_hand_in_or_inside_one() {
    let teacher = Teacher::new();
    let starter = step("1.1").starter();
    teacher.put("ann.zip", zip(&one("ex1_1_init.rs", &starter)));
    teacher.put("ann.pdf", "A report");
    teacher.put("bo/notes.txt", "Sorry");
    teacher.put("cy_ex1_1_init.txt", &starter);
    teacher.put("hw_dee_attempt_2026-12-01.txt", "A receipt");
    teacher.answer("yan", "1.1", &starter);
    teacher.answer("zoe", "1.1", &starter);
    fs::create_dir(teacher.path("class/empty")).unwrap();
    let mut lines = vec![
        "--output class/ann.zip class/zoe",
        "--output class/ann.pdf class/zoe",
        "--output class/cy_ex1_1_init.txt class/zoe",
        "--output class/yan class/zoe",
        "--output class/yan/ex1_1_init.rs class/zoe/ex1_1_init.rs",
        "class/zoe --output class/ann.zip",
        "class/zoe --output class/hw_dee_attempt_2026-12-01.txt",
        "class/zoe --output class/zoe/marks.csv",
        "class/zoe --output class/new/../zoe/new/marks.csv",
        "--feedback class/bo class/zoe",
        "--feedback class/empty class/zoe",
        "--feedback class/ann.zip class/zoe",
        "class/* --feedback class/bo",
        "class/zoe --feedback class/yan",
        "class/zoe --feedback class/zoe/told",
        "class/bo --feedback class/yan/../bo/told",
        ". --feedback told",
    ];
    #[cfg(unix)]
    std::os::unix::fs::symlink("class/zoe", teacher.path("link")).unwrap();
    lines.extend(cfg!(unix).then_some("class/zoe --output link/marks.csv"));

    let before = files(&teacher.path("class"));
    for line in lines {
        let ran = teacher.run(&format!("grade {line}"));
        assert_eq!((ran.code, &*ran.out), (1, ""), "{line}");
        assert_has(&ran.err, "is among the hand-ins, or inside one");
        assert_eq!(files(&teacher.path("class")), before, "{line}");
    }
    assert!(!teacher.path("class/zoe/told").exists());
}

#[test]
fn outputs_may_lie_beside_the_hand_ins_run_after_run() {
    let teacher = Teacher::new();
    teacher.answer("ann", "1.1", step("1.1").starter());
    fs::create_dir(teacher.path("class/told")).unwrap();
    let flags = "--feedback class/told --output class/marks.csv";
    for line in [
        format!("class/* {flags} --steps 1.1"),
        format!("class/* {flags} --steps 1.2"),
        format!("{flags} class/* --steps 1.3"),
    ] {
        assert_eq!(teacher.run(&format!("grade {line}")).code, 0, "{line}");
        assert_eq!(fs::read_to_string(teacher.path("class/marks.csv")).unwrap().lines().count(), 2);
    }
}

#[cfg(unix)]
#[test]
fn a_replaced_file_and_its_backup_stay_private() {
    use std::os::unix::fs::PermissionsExt;
    let teacher = Teacher::new();
    teacher.answer("ann", "1.1", step("1.1").starter());
    fs::write(teacher.path("marks.csv"), "old").unwrap();
    fs::set_permissions(teacher.path("marks.csv"), fs::Permissions::from_mode(0o600)).unwrap();
    assert_eq!(teacher.run("grade class/* --output marks.csv").code, 0);
    for file in ["marks.csv", "backups/marks.1.csv"] {
        assert_eq!(fs::metadata(teacher.path(file)).unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[test]
fn the_github_workflow_saves_its_cache_before_a_student_can_fail() {
    let manual = fs::read_to_string(root().join("docs/teaching.md")).unwrap();
    let (before, _) = manual.split_once("- name: Mark\n").unwrap();
    assert_has(before, "uses: actions/cache/save@");
}

#[cfg(unix)]
#[test]
fn a_second_run_compiles_nothing_and_no_students_cache_is_read() {
    use std::os::unix::fs::PermissionsExt;
    let teacher = small_class();
    let first = teacher.run("grade class/* --steps 1.1-1.3");
    let no_compiler = teacher.path("rustc");
    fs::write(&no_compiler, "#!/bin/sh\n[ \"$1\" = -vV ] && exec rustc -vV\nexit 1\n").unwrap();
    fs::set_permissions(&no_compiler, fs::Permissions::from_mode(0o755)).unwrap();
    let again = |cache: &str| {
        let mut command = teacher.command();
        command.env("RUSTC", &no_compiler).env("XDG_CACHE_HOME", teacher.path(cache));
        feed(&mut command, "grade class/* --steps 1.1-1.3")
    };
    assert_eq!(again("cache"), first);
    fs::rename(teacher.path("cache"), teacher.path("class/007/cache")).unwrap();
    // Without that cache it needs the compiler, and so stops.
    let ran = again("class/007/cache");
    assert_eq!((ran.code, &*ran.out), (1, ""));
}
