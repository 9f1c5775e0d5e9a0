//! No false verdict: right answers pass however they are laid out, and nothing else does.

use std::fs;

use arraycade::course::syllabus::STEPS;

use crate::course::{Course, assert_passes, model_with, report, step};
use crate::support::{assert_has, feed};

const IMPORTS: &str = "use arraycade::ch1::{self, Board, Mark};\n";

/// Step 1.3, with this body.
fn win(body: &str) -> String {
    format!("{IMPORTS}pub fn win(board: &Board, mark: Mark) -> bool {{\n    {body}\n}}\n")
}

#[test]
fn no_step_passes_by_handing_on_its_model() {
    for step in STEPS.iter() {
        let source = format!("pub use arraycade::{}::*;", &step.chapter[..3]);
        let said = report(step, &source);
        assert!(!said.contains(": passed"), "{said}");
        let has_only_functions = step.id < "5" && step.parts()[0].is_call();
        assert!(
            !has_only_functions || said.contains("the model answer of this same step"),
            "{said}"
        );
    }
}

#[test]
fn an_answer_from_the_own_model_fails_however_it_is_reached() {
    for source in [
        win("ch1::win(board, mark)"),
        win("use ch1::win as theirs; let won = theirs(board, mark); assert!(won || !won); won"),
        win("let theirs: fn(&Board, Mark) -> bool = ch1::win; theirs(board, mark)"),
        win("if ch1::win(board, mark) { println!(); return true; } false"),
        win(
            "dbg!(std::thread::scope(|scope| scope.spawn(|| ch1::win(board, mark)).join().unwrap()))",
        ),
    ] {
        assert_has(&report(step("1.3"), &source), "the model answer of this same step");
    }
    assert_has(&report(step("1.3"), &win("ch1::win(board, mark)")), "ex1_3_win.rs:3");
}

#[test]
fn no_step_of_the_league_passes_with_its_own_model() {
    for number in 1..=9 {
        let step = step(&format!("7.{number}"));
        // Step 7.5 also asks for a doc test, which must be in the learner's own file.
        let doc_test =
            "mod own { struct Name; impl Name {\n/// ```assert Name::new```\nfn new() {} } }";
        let source = format!("#![allow(warnings)] pub use arraycade::ch7::*; {doc_test}");
        assert_has(&report(step, &source), "the model answer of this same step");
    }
    let wrapped = "pub use arraycade::slot;
        #[macro_export] macro_rules! board { ($($all:tt)+) => { arraycade::board![$($all)+] } }";
    assert_has(&report(step("7.7"), wrapped), "the model answer of this same step");
}

#[test]
fn a_macro_that_lacks_a_form_is_told_the_forms() {
    for rule in [" $(,)?", "#[macro_export]", "    (($value:expr)) => {\n        $value\n    };\n"]
    {
        let source = step("7.7").model().replace(rule, "");
        assert_has(&report(step("7.7"), &source), "The macro needs its `#[macro_export]`");
    }
}

#[test]
fn a_macro_may_not_rely_on_what_its_caller_has_imported() {
    for (full, short) in [
        ("arraycade::ch3::", ""),
        ("arraycade::ch3::", "ch3::"),
        ("let mut grid", "let mut grid: Grid"),
    ] {
        let source = step("7.7").model().replace(full, short);
        assert_has(&report(step("7.7"), &source), "`arraycade::ch3::Grid`");
    }
    let helper = "#[macro_export] macro_rules! cell { ($it:tt) => { $crate::slot!($it) } }";
    let with_helper = |call| step("7.7").model().replace("$crate::slot!", call) + helper;
    assert_has(&report(step("7.7"), &with_helper("cell!")), "`$crate::` before");
    assert_passes(step("7.7"), &with_helper("$crate::cell!"));
}

/// This is a race, so the cases that catch it differ from run to run.
#[test]
fn a_scoreboard_that_is_read_before_the_games_end_fails() {
    let early = crate::course::model_with("7.8", "finish", "let early = self.so_far();")
        .replace("(results.clone(), crashes)", "(early, crashes)");
    assert_has(&report(step("7.8"), &early), "A result is missing.");
}

#[test]
fn other_models_and_comparisons_with_the_own_are_allowed() {
    let mine =
        "let mine = ch1::LINES.iter().any(|line| line.iter().all(|&i| board[i] == Some(mark)));";
    for source in [
        win("ch1::outcome(board) == ch1::Outcome::Won(mark)"),
        win(&format!("{mine} debug_assert_eq!(mine, ch1::win(board, mark)); mine")),
        win(&format!("{mine} let wanted = ch1::win(board, mark); assert!(mine == wanted); mine")),
        win(&format!("{mine} if mine != ch1::win(board, mark) {{ panic!(\"differs\"); }} mine")),
        win(&format!("{mine} mine"))
            + "#[test] fn same() { assert!(!ch1::win(&[None; 9], Mark::X)); }",
    ] {
        assert_passes(step("1.3"), &source);
    }
}

#[test]
fn an_error_that_names_no_line_is_still_the_learners() {
    let course = Course::warm();
    course.solve("1.1");
    course.write(
        "3.1",
        model_with("3.1", "menu", "if false { return menu(input, &mut &mut *output); }"),
    );
    let ran = course.run("check all");
    assert_has(&ran.out, "1.1  passed");
    assert_has(&ran.out, "3.1 menu: exercises/ch3_any_board/ex3_1_menu.rs does not compile");
}

#[test]
fn a_starter_with_comments_or_another_layout_is_not_started() {
    let course = Course::new();
    let starter = step("1.5").starter();
    for source in [
        format!("// Name: Ann\n{starter}/* to do /* later */ */"),
        starter
            .replace("/// ", "// ")
            .replace("{Board, Mark, Outcome, win}", "{\n win, Board, Mark, Outcome,\n}"),
    ] {
        course.write("1.5", source);
        assert_has(&course.run("check 1.5").out, "not started");
    }
}

#[test]
fn paths_from_the_crate_root_work() {
    let model = step("1.3").model().replace("pub fn holds", "fn holds");
    let source = model.replace("| holds(", "| crate::holds(") + "fn main() {}";
    assert_passes(step("1.3"), &source);
    assert_has(&report(step("1.3"), &source.replace("pub fn win", "fn win")), "`pub` included");
    assert_passes(step("1.3"), &model.replace("pub fn win", "pub(crate) fn win"));
}

#[test]
fn modules_beside_an_exercise_are_part_of_the_answer() {
    let course = Course::warm();
    let folder = course.path("1.3").with_file_name("helpers");
    fs::create_dir(&folder).unwrap();
    course.write("1.3", "mod helpers;\npub use helpers::lines::win;\n");
    fs::write(folder.with_extension("rs"), "pub mod lines;").unwrap();
    assert_has(&course.run("check 1.3").out, "file not found for module `lines`");

    let grade = || feed(course.program().args(["grade", "."]), "").out;
    fs::write(folder.join("lines.rs"), step("1.3").model()).unwrap();
    assert_has(&course.run("check 1.3").out, "passed");
    assert_has(&grade(), ".,not started,not started,passed,");
    fs::write(folder.join("lines.rs"), model_with("1.3", "win", "assert!(board[0].is_none());"))
        .unwrap();
    assert_has(&course.run("check 1.3").out, "at exercises/ch1_tic_tac_toe/helpers/lines.rs:27");
    assert_has(&grade(), ".,not started,not started,failing,");
}

#[test]
fn printing_in_a_search_fails_nothing() {
    assert_passes(
        step("4.3"),
        &model_with("4.3", "value", "println!(\"{board:?}\"); dbg!(board);"),
    );
}

#[test]
fn files_that_are_compiled_together_get_the_verdicts_that_they_get_alone() {
    let course = Course::warm();
    STEPS
        .iter()
        .filter(|step| ("1".."4").contains(&step.id))
        .for_each(|step| course.solve(step.id));
    course.write("1.2", "pub fn list(");
    course.write("1.3", "pub use arraycade::ch1::*;");
    course.write("1.4", step("1.4").model().replace("pub fn place", "pub fn put"));
    course.write("1.5", model_with("1.5", "turn", "std::process::exit(0);"));
    course.write(
        "2.2",
        format!(
            "{}\nconst _: &str = include_str!(concat!(\"ex2_1\", \"_walls.rs\"));",
            step("2.2").model()
        ),
    );
    course.write("2.4", format!("use super::exercise::rectangle;\n{}", step("2.4").model()));
    let listed = course.run("exercises").out;
    let failing = listed.lines().filter(|line| line.contains("failing")).map(|line| &line[..3]);
    assert_eq!(Vec::from_iter(failing), ["1.2", "1.3", "1.4", "1.5", "2.2", "2.4"]);
    assert_has(&listed, "15 of");
}
