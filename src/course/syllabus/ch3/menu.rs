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
            .mistake("accepts_no_answer", reads_it_all)
            .mistake("reads_past_the_end", reads_past_the_end)
            .mistake("prints_to_the_screen", prints_to_the_screen)
            .mistake("says_too_much", says_too_much)
            .mistake("keeps_one_string", |case| {
                let first_is_valid = matches!(case.word(0).trim_matches(','), "0" | "1" | "eof");
                case.right() || (!first_is_valid && reads_it_all(case))
            }),
    ]
}

/// Whether it showed the menu again after every line, and quit at the end.
fn reads_it_all(case: &Case) -> bool {
    let lines = case.args.split(' ').filter(|&word| word != "eof").count();
    let quits = Event::Returns(Ok::<_, ()>(Value::variant(Choice::Quit)).into());
    case.yours().events().contains(&quits) && times_said(case.yours(), MENU) == lines + 1
}

/// Every script of up to three lines from a few kinds.
fn cases() -> Vec<String> {
    let lines = ["1", "0", "2", "a", ",", ",1,", "10", "-1", "1,0"];
    let mut cases = listed(&["eof"]);
    let mut scripts = listed(&lines);
    for _ in 0..3 {
        cases.extend(scripts.clone());
        scripts = scripts
            .iter()
            .flat_map(|script| lines.map(|line| format!("{script} {line}")))
            .collect();
    }
    cases.push(format!("{}1", "7 ".repeat(40)));
    cases
}
