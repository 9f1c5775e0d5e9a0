//! The course in Chinese: choosing it, what stays in English, and what is left untouched.

use std::fs;

use arraycade::course::syllabus::STEPS;

use crate::course::{Course, step};
use crate::support::{assert_has, feed, files, program};

fn has_chinese(text: &str) -> bool {
    text.contains(|symbol| ('一'..='龥').contains(&symbol))
}

#[test]
fn a_folder_changes_its_language_and_keeps_every_answer() {
    let course = Course::warm();
    let english = files(&course.root.join("exercises"));
    let answers = [
        ("1.3", step("1.3").model().to_string()),
        ("1.4", step("1.4").starter() + "// my notes\n"),
    ];
    answers.iter().for_each(|(id, text)| course.write(id, text));
    course.write("1.5", step("1.5").starter().replace('\n', "\r\n"));
    assert_eq!(course.run("init . --lang zh").code, 0);
    for step in STEPS.iter() {
        let read = |path| fs::read_to_string(course.root.join(path)).unwrap();
        assert!(has_chinese(&read(step.lesson_file())), "{step}");
        match answers.iter().find(|(id, _)| *id == step.id) {
            Some((_, text)) => assert_eq!(read(step.file()), *text),
            None => assert!(has_chinese(&read(step.file())), "{step}"),
        }
    }
    for line in ["exercises", "--lang en exercises"] {
        let list = course.run(line).out;
        assert_eq!(list.matches(" not started ").count(), STEPS.len() - 1, "{list}");
    }

    // The folder remembers, also when it is updated from outside, and the cache keeps both apart.
    assert_eq!(feed(program().arg("init").arg(&course.root), "").code, 0);
    assert!(has_chinese(&course.run("check 1.3").out));
    assert_has(&course.run("check 1.3 --lang en").out, "1.3 win: passed, on all");
    assert!(has_chinese(&course.run("check 1.3").out));
    let tested = course.cargo(&["test", "ex1_3"]).out;
    assert!(has_chinese(&tested), "{tested}");
    assert_has(&tested, "ex1_3_win         passed\n");
    assert!(!has_chinese(&course.cargo(&["test", "ex1_3", "--", "--lang", "en"]).out));

    assert_eq!(course.run("init . --lang en").code, 0);
    assert!(!course.root.join("backups").exists());
    for (id, _) in answers {
        course.write(id, step(id).starter());
    }
    assert!(files(&course.root.join("exercises")) == english);
}

#[test]
fn a_pipe_keeps_the_lines_that_scripts_rely_on() {
    let script = "new vs textbook\n1\nposition XXX/OO./...\naudit minimax\nsolve\nnonsense\n";
    let run = |flags: &[&str], locale| {
        feed(program().args(flags).env_remove("LANGUAGE").env("LC_ALL", locale), script)
    };
    let chinese = run(&["--lang", "zh"], "C");
    assert!(has_chinese(&chinese.out) && has_chinese(&chinese.err));
    for start in ["X to move", "O plays 5 ", "X wins", "as X: ", "value: loss"] {
        assert_has(&chinese.out, &format!("\n{start}"));
    }
    assert!(chinese.err.starts_with("error: line 6: "), "{}", chinese.err);
    let by_locale = run(&[], "zh_CN.UTF-8");
    assert!(!has_chinese(&(by_locale.out + &by_locale.err)));
}

#[test]
fn an_unknown_language_is_refused_with_the_known_ones() {
    let parent = tempfile::tempdir().unwrap();
    for args in [&["--lang", "fr", "help"][..], &["init", "new", "--lang=klingon"], &["--lang"]] {
        let ran = feed(program().current_dir(&parent).args(args), "");
        assert_eq!((ran.code, &*ran.out), (1, ""));
        assert_has(&ran.err, "en, zh");
    }
    let ran = feed(program().current_dir(&parent), "init new --lang fr\ndoc 借用 --lang zh-CN\n");
    assert_has(&ran.err, "en, zh");
    assert_has(&ran.out, "引用（reference）");
    assert!(!parent.path().join("new").exists());
}

#[test]
fn a_teacher_gets_chinese_feedback_and_the_same_table() {
    let course = Course::warm();
    course.write("1.3", step("1.3").model().replace("LINES.iter()", "LINES[..7].iter()"));
    let teacher = tempfile::tempdir().unwrap();
    let grade = |more: &[&str]| {
        let mut command = program();
        command.current_dir(&teacher).arg("grade").arg(&course.root);
        feed(command.args(["--steps", "1.3-1.4", "--unconfined"]).args(more), "").out
    };
    let table = grade(&["--lang", "zh", "--feedback", "told"]);
    assert_has(&table, ",failing,not started,0\n");
    assert_eq!(table, grade(&[]));
    let feedback = String::from_utf8(files(&teacher.path().join("told")).remove(0).1).unwrap();
    assert_has(&feedback, "未开始");
    assert!(!feedback.contains("is wrong"), "{feedback}");
    let json = grade(&["--lang", "zh", "--format", "json"]);
    assert!(has_chinese(&json));
    assert_has(&json, r#""verdict": "failing""#);
}
