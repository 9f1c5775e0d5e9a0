//! What a report says that it has seen, where the step knows no such mistake.

use crate::course::{model_with, report, step};
use crate::support::assert_has;

#[test]
fn a_report_shows_the_first_and_the_last_lines_that_were_printed() {
    let code = "if cell == 1 { for n in 1..=500 { println!(\"line {n}\"); } return (0, 0); }";
    let report = report(step("1.1"), &model_with("1.1", "row_col", code));
    let printed: Vec<&str> =
        report.lines().filter_map(|line| line.split("printed: ").nth(1)).collect();
    assert_eq!(printed, ["line 1", "line 2", "line 499", "line 500"]);
    assert_has(&report, "`try` shows the lines that are left out");
}

/// Each of these spoils a model answer in a way that its step does not list.
#[test]
fn the_means_that_work_in_every_step_say_what_they_see() {
    let mut faults = Vec::new();
    for (id, function, code, seen) in [
        (
            "1.1",
            "row_col",
            "return ((cell - 1) / 3 + 3, (cell - 1) % 3 + 1);",
            "the first number of your answer is wrong by 2",
        ),
        (
            "1.3",
            "win",
            "return !arraycade::ch1::win(board, mark);",
            "the opposite of the right one",
        ),
        ("1.3", "win", "let mark = mark.other();", "as if `mark` were the other player's"),
        (
            "1.3",
            "win",
            "let _ = board[9 + usize::from(board[0].is_none()) - 1];",
            "which is one past the end",
        ),
        (
            "1.2",
            "list",
            "return arraycade::ch1::list(board).replace('\\n', \"\\n\\n\");",
            "Only blank lines differ",
        ),
        (
            "1.2",
            "list",
            "return arraycade::ch1::list(board).replace('5', \"?\");",
            "first differs in line 3",
        ),
        (
            "1.6",
            "duel",
            "writeln!(output, \"{}\", list(&init()).replace('1', \"X\"))?;",
            "the board does not belong there",
        ),
        (
            "2.3",
            "fill",
            "let mut rows = arraycade::ch2::fill(n); rows.reverse(); return rows;",
            "upside down",
        ),
        ("2.3", "fill", "if n % 2 == 0 { return Vec::new(); }", "exactly when `n` is even"),
        (
            "2.6",
            "formula",
            "let (row, col) = (row.saturating_sub(1), col.saturating_sub(1));",
            "`row` and `col` were 1 smaller",
        ),
        (
            "4.2",
            "threats",
            "let mut all = arraycade::ch4::threats(board, mark); all.reverse(); return all;",
            "the right list backwards",
        ),
    ] {
        let report = report(step(id), &model_with(id, function, code));
        if !report.split_whitespace().collect::<Vec<_>>().join(" ").contains(seen) {
            faults.push(format!("{seen:?} is not in\n{report}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_run_shows_a_change_that_is_lost_and_a_line_that_is_skipped() {
    let with = |code: &str| {
        report(step("2.3"), &format!("pub fn fill(n: usize) -> Vec<Vec<u32>> {{\n{code}\n}}"))
    };
    let start = "let mut rows = arraycade::ch2::rectangle(arraycade::ch2::Spiral { rows: n, cols: n, clockwise: false });\n\
                 rows[0].push(0);\n";
    let lost = with(&format!("{start}let mut copy = rows.clone();\ncopy[0].pop();\nrows"));
    assert_has(&lost, "line 5 changes `copy`, and no line that runs after it reads");
    let skipped = with(&format!("{start}if n > 1000 {{\nrows[0].pop();\n}}\nrows"));
    assert_has(&skipped, "In this case, line 5 never runs.");
}
