//! Which of the edits that the mentor has tried is shown, and how.

use crate::course::{model_with, report, step};
use crate::support::assert_has;

#[test]
fn an_edit_of_several_lines_shows_what_stands_between_them() {
    let source = step("7.8").model().replace("let results = Arc::clone(&results);", "");
    let shown =
        "  + let value = results.clone();\n    threads.push(thread::spawn(move || {\n    ...\n  - ";
    assert_has(&report(step("7.8"), &source), shown);
}

#[test]
fn an_edit_is_shown_with_what_came_of_it() {
    let with = |code| report(step("1.1"), &model_with("1.1", "row_col", code));
    assert_has(
        &with("let n = 0; n += cell;"),
        "the check passes:\n  - let n = 0; n += cell;\n  + let mut n",
    );
    assert_has(
        &with("let n = 0; n += cell; let cell = n + 1;"),
        "compiles, but does not pass yet:",
    );
    assert_has(&with("let n = 0; n += cell;\nlet m = 0; m += n;"), "removes this error:");
    // Neither `?` nor any other edit makes a `u8` of this.
    let report = with("let n: u8 = Some(cell);");
    assert!(report.contains("does not compile") && !report.contains("change on line"), "{report}");
}

#[test]
fn an_edit_that_borrows_is_preferred_to_one_that_clones() {
    let code = "let list = vec![cell]; for _ in list {} drop(list);";
    assert_has(&report(step("1.1"), &model_with("1.1", "row_col", code)), "for _ in &list {}");
}
