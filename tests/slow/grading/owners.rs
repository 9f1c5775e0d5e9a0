//! Telling whose file it is, when a whole class's files lie in one folder.

use super::{Teacher, one, zip};
use crate::course::step;
use crate::support::{assert_has, snapshot};

/// A class with these files. What a file holds follows from its name.
fn class(names: &[&str]) -> Teacher {
    let teacher = Teacher::new();
    for name in names {
        let text = match name {
            _ if name.ends_with(".zip") => zip(&one("ex1_1_init.rs", step("1.1").model())),
            _ if name.contains("helpers") => "pub fn help() {}".into(),
            _ if name.contains("ex1_1") => step("1.1").model().into(),
            _ if name.ends_with(".rs") => format!("{}mod helpers;", step("1.3").model()).into(),
            _ => "Name: a student".into(),
        };
        teacher.put(name, text);
    }
    teacher
}

#[track_caller]
fn assert_rows(names: &[&str], wanted: &[&str]) -> String {
    let (rows, ran) = class(names).rows("1.1,1.3");
    assert_eq!(rows, wanted);
    assert_eq!(ran.code, i32::from(wanted.iter().any(|row| row.ends_with("error"))));
    ran.err
}

#[test]
fn the_loose_files_of_a_whole_class_go_to_their_owners() {
    let teacher = Teacher::new();
    teacher.put("leeann_101_9001_ex1_1_init.rs", step("1.1").model());
    teacher.put("leeann_LATE_101_9002_ex1_3_win-1.rs", step("1.3").model());
    teacher.put("kimbo_102_9003_ex1_3_win.txt", step("1.3").model());
    teacher.put("ex1_3_win_cy_attempt_2026-12-01_ex1_1_init.rs", step("1.1").model());
    teacher.put("dee/ex1 1 dee.rs", step("1.1").model());
    teacher.put("dee/win.rs", step("1.3").model());
    let ran = teacher.run("grade class/* --steps 1.1,1.3");
    snapshot("grade_loose_files", &(ran.out + &ran.err).replace('\\', "/"));
}

#[test]
fn canvas() {
    let names = [
        "anon_LATE_aB3xY_9002_ex1_3_win-1.rs",
        "anon_aB3xY_9001_ex1_1_init.rs",
        "anon_aB3xY_9003_helpers-1.rs",
        "anon_q7ZZk_9004_ex1_1_init.rs",
        "de_la_cruz_103_9005_work.zip",
        "de_la_cruz_103_9006_ex1_3_win.rs",
        "de_la_cruz_103_9007_helpers.rs",
        "kim_104_9008_main.rs",
        "lee_105_9009_report.pdf",
        "wu_106_text.html",
    ];
    let rows = [
        "anon_aB3xY,passed,passed,2",
        "anon_q7ZZk,passed,not started,1",
        "de_la_cruz_103,passed,passed,2",
        "kim_104,error,error,error",
        "lee_105,error,error,error",
        "wu_106,error,error,error",
    ];
    assert_has(&assert_rows(&names, &rows), "no step was checked with `kim_104_9008_main.rs`");
}

#[test]
fn moodle() {
    let names = [
        "Ann Lee_11_assignsubmission_file/ex1_3_win.rs",
        "Ann Lee_11_assignsubmission_file/helpers.rs",
        "Ann Lee_11_assignsubmission_onlinetext/onlinetext.html",
        "Bo_12_assignsubmission_file_ex1_3_win.rs",
        "Bo_12_assignsubmission_file_helpers.rs",
        "Bo_12_assignsubmission_onlinetext_onlinetext.html",
        "Cy_13_assignsubmission_file_/ex1_1_init.rs",
    ];
    let rows = [
        "Ann Lee_11_assignsubmission_file,not started,passed,1",
        "Bo_12_assignsubmission_file,not started,passed,1",
        "Cy_13_assignsubmission_file_,passed,not started,1",
    ];
    assert_eq!(assert_rows(&names, &rows), "");
}

#[test]
fn blackboard() {
    let names = [
        "ex1_3_win_ann_attempt_2026-12-01-10-00-00.txt",
        "ex1_3_win_ann_attempt_2026-12-01-10-00-00_ex1_1_init.rs",
        "ex1_3_win_bo_attempt_2026-12-01-11-00-00.txt",
        "ex1_3_win_bo_attempt_2026-12-01-11-00-00_work.zip",
        "ex1_3_win_bo_attempt_2026-12-02-09-00-00.txt",
        "ex1_3_win_bo_attempt_2026-12-02-09-00-00_ex1_3_win.rs",
        "ex1_3_win_bo_attempt_2026-12-02-09-00-00_helpers.rs",
    ];
    let rows = ["ex1_3_win_ann,passed,not started,1", "ex1_3_win_bo,passed,passed,2"];
    assert_eq!(assert_rows(&names, &rows), "");
}

#[test]
fn a_shared_folder() {
    let names = [
        "cy_ex1_3_win (2).rs",
        "cy_helpers.rs",
        "ex1_1_init - Ann Lee (1).rs",
        "ex1_1_init - Bo.rs",
        "ex1_3_win - Ann Lee.rs",
        "helpers - Ann Lee.rs",
        "hw_1_2026_dee.zip",
        "hw_1_2026_eve.zip",
    ];
    let rows = [
        "cy,not started,passed,1",
        "Ann Lee,passed,passed,2",
        "Bo,passed,not started,1",
        "hw_1_2026_dee.zip,passed,not started,1",
        "hw_1_2026_eve.zip,passed,not started,1",
    ];
    assert_eq!(assert_rows(&names, &rows), "");
}

#[test]
fn a_file_whose_owner_cannot_be_told_gets_no_mark() {
    let classes: [&[&str]; 5] = [
        &["ex1_1_init (1).rs", "ex1_1_init.rs"],
        &["ex1_1_ann.rs", "ex1_1_init_bo.rs"],
        &["hw_ex1_1_init_ann.rs", "hw_ex1_1_init_bo.rs"],
        &["Copy of ex1_1_init.rs", "ex1_1_init - Copy.rs"],
        &["ann.rs", "bo.rs"],
    ];
    for names in classes {
        let rows = [0, 1].map(|index| format!("{},error,error,error", names[index]));
        assert_has(&assert_rows(names, &[&rows[0], &rows[1]]), "move it into a folder");
    }
    let rows = ["ann,passed,not started,1", "ex1_1_init.rs,error,error,error"];
    assert_rows(&["ann/ex1_1_init.rs", "ex1_1_init.rs"], &rows);
    // With the course's own names and nobody else, they are the files of one student.
    assert_rows(&["ex1_1_init.rs", "ex1_3_win.rs", "helpers.rs"], &[",passed,passed,2"]);
}

#[test]
fn an_export_that_is_not_unpacked_gets_no_mark() {
    let teacher = Teacher::new();
    let names = ["ann_101_9001_ex1_1_init.rs", "bo_102_9002_ex1_1_init.rs"];
    teacher.put("all.zip", zip(&names.map(|name| one(name, step("1.1").model())).concat()));
    let (rows, ran) = teacher.rows("1.1");
    assert_eq!((&*rows[0], ran.code), ("all.zip,error,error", 1));
    assert_has(&ran.err, "several students; unpack it");
}
