//! Step 3.1.

use crate::ch3 as exercise;
use crate::course::syllabus::prelude::*;

const MENU: &str = "1 to play, 0 to quit";

pub fn parts() -> Vec<Part> {
    let menu = probe!(|args| {
        Ok(Value::Dialogue(converse(args, &["1 to play, 0 to quit"], &mut |input, output| {
            let choice: Choice = exercise::menu(input, output)?;
            Ok(Value::variant(choice))
        })))
    });
    vec![
        Part::new("menu", &[Param::Script], cases, menu)
            .mistake("reads_past_the_end", reads_past_the_end)
            .mistake("prints_to_the_screen", prints_to_the_screen)
            .mistake("says_too_much", says_too_much)
            .mistake("shows_the_menu_once", |case| {
                let is_other = |event: &&Event| !matches!(event, Event::Says(_));
                let yours = case.yours().events();
                let right = case.expected().events();
                times_said(case.yours(), MENU) == 1
                    && yours.iter().filter(is_other).eq(right.iter().filter(is_other))
            })
            .mistake("quits_on_a_blank_line", |case| quits_at(case, |line| line == ","))
            .mistake("quits_on_a_wrong_answer", |case| quits_at(case, |_| true)),
    ]
}

/// Whether the answer is right, or would be if one line that `is_suspect` were a 0.
fn quits_at(case: &Case, is_suspect: fn(&str) -> bool) -> bool {
    let lines = Vec::from_iter(case.args.split(' '));
    let with_zero = |at: usize| [&lines[..at], &["0"], &lines[at + 1..]].concat().join(" ");
    case.right() || (0..lines.len()).any(|at| is_suspect(lines[at]) && case.answers(&with_zero(at)))
}

/// Every script of up to three lines from a few kinds.
fn cases() -> Vec<String> {
    let lines = ["1", "0", "2", "a", ",", ",1,", "10", "-1", "1,0"];
    let mut cases = listed(&["eof"]);
    cases.extend(sequences(&lines, " ", 3));
    cases.push(format!("{}1", "7 ".repeat(40)));
    cases
}
