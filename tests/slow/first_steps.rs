//! Chapter 0 is where a newcomer starts, and nobody is sent back to it.

use std::fs;

use arraycade::course::syllabus::{STEPS, find, find_range};

use crate::course::{Course, report, step};
use crate::support::{assert_has, feed};

#[test]
fn a_newcomer_starts_at_the_first_step_and_sees_their_own_words() {
    let course = Course::warm();
    assert_has(&course.run("lesson").out, "0.1 hello:");
    course.write("0.1", "fn main() { println!(\"Hello, 王芳!\"); }");
    assert_has(&course.run("check 0.1").out, "Your program printed:\n\n    Hello, 王芳!\n");
    assert_has(&course.run("lesson").out, "0.2 variables:");
}

#[test]
fn nobody_is_sent_back_to_a_step_that_may_be_skipped() {
    for (solved, begun, wanted) in [
        ("0.10", "0.1", "0.11"),
        ("0.1", "0.12", "0.12"),
        ("0.1", "1.1", "1.1"),
        ("1.1", "0.3", "1.2"),
        ("1.1", "2.1", "1.2"),
    ] {
        let course = Course::warm();
        course.solve(solved);
        course.write(begun, "not Rust");
        for command in ["lesson", "check", "watch"] {
            assert_has(&course.run(command).out, &step(wanted).stem());
        }
        assert_has(&course.run("next").out, &format!("Step {} does not pass", step(wanted)));
        assert_has(&course.run("check all").err, &format!("`lesson {wanted}`"));
    }
}

#[test]
fn the_starter_of_the_lesson_on_trace_can_be_traced() {
    let course = Course::warm();
    assert_has(&course.run("trace 0.11 100").out, "rest = 10\n");
    assert_has(&course.run("trace 0.11").out, "where it goes wrong: trace 0.11 10\n");
}

#[test]
fn watch_does_not_wrap_round_to_chapter_0() {
    let (course, last) = (Course::warm(), STEPS.last().unwrap());
    course.solve(last.id);
    assert_has(&course.run(&format!("watch {}", last.id)).out, "On to 1.1 init");
}

#[test]
fn an_older_folder_goes_on_as_before_and_keeps_its_columns() {
    let course = Course::warm();
    fs::remove_dir_all(course.root.join("exercises/ch0_first_steps")).unwrap();
    assert_has(&course.run("lesson").out, "1.1 init:");
    course.solve("1.1");
    let table = course.run("grade .").out;
    let (head, row) = table.split_once('\n').unwrap();
    assert!(head.starts_with("folder,1.1,1.2,"), "{head}");
    assert_has(head, ",6.6,6.7,0.1,0.2,");
    assert_has(head, ",0.9,0.10,0.11,");
    assert_eq!(row, format!(".,passed{}\n", ",not started".repeat(STEPS.len() - 1)));
}

#[test]
fn a_starter_of_an_earlier_release_is_not_started() {
    let course = Course::warm();
    for id in ["1.2", "1.6", "1.8"] {
        let old = step(id).old_starter();
        assert!(old.contains("todo!") && old != step(id).starter());
        course.write(id, old);
        assert_has(&course.run(&format!("check {id}")).out, "not started");
    }
}

#[test]
fn an_id_is_never_taken_for_a_longer_one() {
    for (word, id) in [("0.1", "0.1"), ("0.10", "0.10"), ("ex0_2", "0.2"), ("ex0_20", "0.20")] {
        assert_eq!(find(word).unwrap().id, id);
    }
    assert_eq!(find_range("0.2-0.10").unwrap().len(), 9);
    assert!(find_range("0.10-0.2").is_none());

    let course = Course::warm();
    course.solve("0.10");
    assert_has(&course.run("exercises").out, "0.9  not started");
    for (filter, counts) in [("0.1", "0 passed, 1 failed, 0 not"), ("ex0_10", "1 passed, 0 failed")]
    {
        assert_has(&course.cargo(&["test", filter]).out, counts);
    }

    let class = tempfile::tempdir().unwrap();
    fs::create_dir(class.path().join("ann")).unwrap();
    fs::write(class.path().join("ann/ex0_10 (1).rs"), step("0.10").model()).unwrap();
    let grade = |flags: &str| {
        let line = format!("grade ann --steps 0.1,0.10 {flags}");
        feed(course.program().current_dir(&class), &line).out
    };
    assert_eq!(grade(""), "folder,0.1,0.10,total\nann,not started,passed,1\n");
    grade("--format excel --output marks.csv");
    let bytes = fs::read(class.path().join("marks.csv")).unwrap();
    assert_has(&encoding_rs::UTF_16LE.decode(&bytes).0, "folder\t0.1\t'0.10\ttotal");
}

#[test]
fn every_example_prints_what_its_lesson_says() {
    let mut examples = 0;
    for step in find_range("0").unwrap() {
        for rest in step.text().split("```rust\n").skip(1) {
            let (code, after) = rest.split_once("```\n").unwrap();
            let Some((_, after)) = after.split_once("t prints:\n\n```text\n") else { continue };
            // Step 0.1 shows what any program prints, if that has a greeting.
            let source = code.replace("fn main() {", "fn main() { println!(\"Hello\");");
            let printed = textwrap::indent(after.split("```").next().unwrap(), "    ");
            assert_has(&report(find("0.1").unwrap(), &source), &format!("Hello\n{printed}\n"));
            examples += 1;
        }
    }
    assert!(examples >= 20, "{examples}");
}
