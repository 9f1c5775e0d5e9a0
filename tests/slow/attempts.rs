//! Beginners' attempts get the right explanation or tip. The attempts are model-written, and their
//! rows in `attempts.tsv` are model-labelled.

use std::fs;

use arraycade::course::judge::Verdict;
use arraycade::course::syllabus::STEPS;
use arraycade::text::style::Style;

use crate::course::{judge, model_with, report, step};
use crate::support::{assert_has, files, root};

/// Each row has a file, its kind, the remarks that the mentor must find, and the mistake.
fn assert_explained(kind: &str) {
    let folder = root().join("tests/arraycade/attempts");
    let table = fs::read_to_string(folder.join("attempts.tsv")).unwrap();
    let rows = table.lines().map(|row| Vec::from_iter(row.split('\t')));
    let rows = Vec::from_iter(rows.filter(|row| row[1] == kind));
    assert!(rows.len() >= 9);
    let mut faults = Vec::new();
    for row in rows {
        let step = step(row[0].split('-').next().unwrap());
        let feedback = judge(step, &fs::read_to_string(folder.join(row[0])).unwrap());
        let report = feedback.render(step, Style::PLAIN);
        let is_found =
            row[2].split(' ').all(|name| feedback.findings.iter().any(|one| one == name));
        let fits = match feedback.verdict() {
            Verdict::Passed => (1..=3).contains(&report.matches("\nTip").count()),
            _ => report.lines().count() < 24 && !report.contains("\nTip"),
        };
        let has_open_slot =
            ["{name}", "{code}", "{found}", "{wanted}"].iter().any(|slot| report.contains(slot));
        if !is_found || !fits || has_open_slot {
            faults.push(format!("{}: found {}\n{report}", row[0], feedback.findings.join(" ")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn compile_errors_are_explained_on_one_screen() {
    assert_explained("compile");
}

#[test]
fn logic_mistakes_are_explained_on_one_screen() {
    assert_explained("logic");
}

#[test]
fn clumsy_answers_get_tips() {
    assert_explained("clumsy");
}

#[test]
fn model_answers_get_no_tips() {
    for step in STEPS.iter() {
        // The added item keeps the file from being known as the model itself.
        let feedback =
            judge(step, &format!("{}\n#[cfg(false)] const EXTRA: u8 = 0;\n", step.model()));
        assert_eq!(feedback.verdict(), Verdict::Passed, "{step}");
        assert!(feedback.findings.is_empty(), "{}", feedback.render(step, Style::PLAIN));
    }
}

#[test]
fn a_pass_that_avoids_the_idea_of_its_step_gets_a_tip() {
    let by_hand = "let mut count = 0;
        for grid in replay(game) {
            // No `position` here.
            if winner(&grid, k).is_some() { return Some(count); }
            count += 1;
        }
        None";
    let model = step("5.4").model();
    let call = model.lines().find(|line| line.contains(".position(")).unwrap();
    assert_has(&report(step("5.4"), &model.replace(call, by_hand)), "does not use `position`");
    let literal = "fn main() { println!(\"Row 5, change -2\\nNew row: 3\"); }";
    assert_has(&report(step("0.5"), literal), "does not use `as`");
    let literal = "fn main() { println!(\"A 4 by 5 spiral ends at 20.\"); }";
    assert_has(&report(step("0.3"), literal), "does not use `let`");
}

#[test]
fn errors_of_modules_lifetimes_and_threads_are_explained() {
    for (id, old, new, idea) in [
        ("6.3", "use super::rules::column;", "", "idea_not_imported"),
        ("6.3", "pub fn column", "fn column", "idea_private"),
        ("5.6", "Some(error)", "Some(&error)", "idea_lifetime_too_short"),
        ("5.8", "Rc::clone(boxes)", "boxes", "idea_reference_or_value"),
        ("5.8", "borrow_mut()", "borrow()", "idea_reads_through_a_guard"),
        ("6.6", "scope.spawn(||", "scope.spawn(move ||", "idea_not_for_threads"),
    ] {
        let model = step(id).model();
        assert!(model.contains(old), "{id} has no {old}");
        assert_eq!(judge(step(id), &model.replace(old, new)).findings, [idea], "{id}: {new}");
    }
}

/// Each file in `advice/`, what its report must say, and the wrong advice that it must not give.
#[rustfmt::skip]
const MISLEADING: [(&str, &str, &str); 15] = [
    ("1.1-adds-an-option", "An `Option` may hold a value", "Some(+)"),
    ("1.1-borrows-a-reference-again", "+ wipe(cells);", "mut cells:"),
    ("1.1-generic-without-a-bound", "+ pub fn better<T: std::cmp::PartialOrd>", "derive"),
    ("1.1-width-without-dollar", "+ format!(\"{cell:>width$}\")", "cannot read"),
    ("1.5-bare-variant", "as `Mark::X` has", "`let`"),
    ("1.6-refusal-ignored", "passed", "`?`"),
    ("1.7-copies-the-reference", "+ let mut trial = *board;", "--explain"),
    ("5.1-allocates-elsewhere", "a function that returns a `Vec`", "&Grid"),
    ("5.5-map-moves-the-box", "+ tree.as_ref().map(", "clone"),
    ("5.7-breaks-too-early", "is wrong on", "i32::MIN"),
    ("5.8-borrowmut-imported", "- use std::borrow::BorrowMut;", "spelling"),
    ("5.8-lazy-map-rewards", "The shared boxes do not change.", "borrow_mut"),
    ("6.1-matches-without-assert", "A test fails only if it panics", "Write"),
    ("6.5-opened-read-only", "the error says: ", "NotFound"),
    ("6.6-collects-handles", "passed", "Tip"),
];

#[test]
fn attempts_that_invite_a_wrong_guess_get_right_advice_or_none() {
    let attempts = files(&root().join("tests/arraycade/advice"));
    assert_eq!(attempts.len(), MISLEADING.len());
    for ((path, bytes), (name, right, wrong)) in attempts.iter().zip(MISLEADING) {
        assert_eq!(*path, format!("{name}.rs"));
        let report = report(step(&name[..3]), str::from_utf8(bytes).unwrap());
        let report = report.split_whitespace().collect::<Vec<_>>().join(" ");
        assert_has(&report, right);
        assert!(!report.contains(wrong), "{report}");
    }
}

/// A step, the code that is replaced in its model answer or else the function that gets a new
/// first line, the new code, what the report must say, and what it must not.
#[rustfmt::skip]
const SLIPS: &[(&str, &str, &str, &str, &str)] = &[
    ("0.2", "fn main", "println!(\"%d\", 1);", "lesson 0.2", "lesson 1."),
    ("0.3", "= 5;", "= 5", "ends with `;`", "block"),
    ("0.5", "{new_row}", "{row + 1}", "`println!(\"{}\", a + b)`", "lesson 2."),
    ("0.5", "row as i32", "row", "+ let new_row = row as i32 + change;", "change as usize"),
    ("0.7", "fn border_cells", "let _ = （“好, 好”，1）；", "+ let _ = (\"好, 好\",1);", "cannot read"),
    ("0.6", "fn cell_number", "let _ = 3(row - 1);", "+ let _ = 3 * (row - 1);", "cannot read"),
    ("1.2", "fn list", "let _: String = println!(\"a\");", "+ let _: String = format!(", "semicolon"),
    ("2.3", "fn fill", "vec![n].pop(0);", "+ vec![n].remove(0);", ".pop();"),
    ("2.4", "fn print", "let _ = 5_u32.len();", "5_u32.to_string().len()", "other languages"),
    ("2.4", "fn print", "let w = 3; let _ = format!(\"{w:>{w}}\");", "`{cell:>width$}`", "only a plain name"),
    ("2.5", "fn rectangle", "let _ = rows;", "+ let _ = spiral.rows;", "cannot read"),
    ("2.5", "fn rectangle", "let _ = spiral.rows + -1_isize;", "`checked_add_signed`", "lesson 0."),
    ("6.5", "fn save", "let _ = format!(\"{path}\");", "`path.display()`", "`Debug`"),
    ("6.5", "fn save", "let _: &[u8] = text;", "= text.as_bytes();", "different types"),
    ("0.4", "free -=", "let free -=", "+ free -= 1;", "cannot read"),
    ("0.8", "[0; 9]", "[0] * 9", "+ let mut board = [0; 9];", "no such calculation"),
    ("0.14", "Ending::Win =>", "Ending.Win =>", "reached with `::`", "cannot read"),
    ("2.5", "fn rectangle", "let _ = spiral.rows();", "`rows` is a field", "has no method or"),
    ("4.1", "fn tree", "let _ = Tally::new();", "+ let _ = Tally::default();", "cannot read"),
    ("7.7", "{{", "{ let _ = 0; {", "two pairs of braces", "full path"),
    ("4.4", "mut alpha: i32", "alpha: mut i32", "+ pub fn search(position: &impl Position, mut alpha", "cannot read"),
    ("5.3", "&[Token<'a>], name", "&'a [Token], name", "&[Token<'a>], name", "cannot read"),
    ("6.1", "#[test]\n    fn", "fn", "it needs `#[test]`", "cannot read"),
    ("2.3", "fn fill", "let _ = max(n + 1, 3);", "+ let _ = (n + 1).max(3);", "1.max"),
    ("2.3", "fn fill", "if !(n & 1) {}", "+ if (n & 1) == 0", "1) != 0"),
    ("0.8", "; 9];", ", 9];", "+ let mut board = [0; 9];", "cannot read"),
    ("0.13", "1 | 3", "1 || 3", "+ 1 | 3", "cannot read"),
    ("0.15", "Mark::O", "Mark::0", "the digit `0`", "cannot read"),
    ("1.5", ", win}", "}", "+ use arraycade::ch1::win;", "cannot read"),
    ("0.7", "fn border_cells", "if (side == 0) return 0;", "needs braces", "cannot read"),
    ("0.8", "fn one_mark", "let mut a[9] = {0};", "`let mut a = [0; 9];`", "change on line"),
    ("0.8", "fn one_mark", "let mut a: [u32; 9]; a[0] = 1;", "`[0; 9]`", "42"),
    ("0.10", "side * side", "side^2", "`^` is not a power", "Tip"),
    ("0.13", "fn lines_through", "match cell { 1,3 => 3, _ => 0 };", "`1 | 3 => ...`", "cannot read"),
    ("0.13", "_ =>", "default =>", "matches every value", "does not"),
    ("0.14", "fn points", "if ending == Ending::Win { return 3; }", "use `match`", "#[derive"),
    ("0.14", "fn points", "match ending { Ending::Win => 3 };", "none for `Draw`", "_ =>"),
    ("0.16", "fn swap_mark", "let _: Mark = content;", "`match` takes it out", "content?"),
    ("0.17", "*moves +=", "moves +=", "`*moves` is the number", "no such calculation"),
    ("0.18", "fn divider", "for i in 0..cols {}", "+ for _ in 0..cols", "does not"),
    ("0.18", "fn divider", "let mut s = \"-\"; s.push('+');", ".to_string()", "--explain"),
    ("0.19", "fn index_of", "if cell < 1 { Err(PlaceError::NoSuchCell); }", "{ return Err(", "parse"),
    ("0.19", "fn index_of", "let _ = cell >= 1 && cell <= 9;", "passed", "contains"),
    ("1.6", "fn duel", "let mut b = init(); place(&mut b, 1, turn(&b));", "first, in a `let`", "lesson 5."),
    ("1.6", "fn duel", "place(&mut init(), 1, Mark::X)?;", "with `match`", "lesson 3."),
    ("1.7", "fn autosele", "let _: Option<usize> = [1].iter().next();", "into_iter", "copied"),
    ("2.3", "in &mut frame", "in frame", "+ for row in &mut frame", "mut row in"),
    ("3.5", "fn computermove", "Vec::new().push(0, 1);", "push((0, 1))", "push(0);"),
    ("7.1", ".and_then(|ending|", ".map(|ending|", "`and_then`", "never converts"),
    ("7.1", "as_deref", "as_ref", "`as_deref`", "never converts"),
    ("7.1", "as_ref().ok_or", "ok_or", "+ game.ending.as_ref().ok_or(", "`*`"),
    ("7.4", "fn expected", "let _ = 10.0 ** (mine / 400.0);", "`powf`", "no reference"),
    ("7.4", "fn expected", "let _ = 10.0 ^ mine;", "`powf`", "no such calculation"),
    ("7.4", "fn expected", "if mine == 4000.0 && theirs == 4000.0 { return 0.25; }", "is wrong", "Your text"),
    ("7.4", "total_cmp(&ratings", "cmp(&ratings", "+ names.sort_by(|a, b| ratings[b].total_cmp", "A range"),
    ("7.5", ".iter().cloned()", ".iter()", "+ self.results.iter().cloned()", "`*`"),
    ("7.6", "fn winning_move", "let trial = try_move(grid, (0, 0), mark);", "`drop(trial)`", "last line"),
    ("7.7", "arraycade::ch1", "$crate::ch1", "your own file", "check.rs"),
    ("7.8", "(results.clone(), crashes)", "(self.so_far(), crashes)", "other fields", "only borrows"),
    ("7.9", "join_all(games).await", "join_all(games)", "This is a future", "never converts"),
    ("7.9", "choose(&grid).await", "choose(&grid)", "This is a future", "may hold a value"),
    ("7.9", "play_round(round).await", "play_round(round)", "This is a future", "A range"),
];

#[test]
fn common_slips_get_right_advice_in_rust_that_has_been_taught() {
    let mut faults = Vec::new();
    for &(id, old, new, right, wrong) in SLIPS {
        let source = match old.strip_prefix("fn ") {
            Some(function) => model_with(id, function, new),
            None => step(id).model().replace(old, new),
        };
        let report = report(step(id), &source);
        let words = report.split_whitespace().collect::<Vec<_>>().join(" ");
        if !words.contains(right) || words.contains(wrong) {
            faults.push(format!("wanted {right:?} without {wrong:?} in\n{report}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
