//! Step 3.1.

use super::prelude::*;
use crate::ch3 as exercise;

pub fn parts() -> Vec<Part> {
    let menu = probe!(|args| {
        Ok(converse(args, &["1 to play, 0 to quit"], &mut |input, output| {
            let choice: Choice = exercise::menu(input, output)?;
            Ok(Box::new(choice))
        }))
    });
    vec![
        Part::new("menu", "INPUT...", cases, menu)
            .mistake(
                "You never accept an answer. The line still has its line end: `trim` it \
                 before you compare.",
                |case| {
                    let asked = case.yours().matches("says").count();
                    case.yours().contains("Quit")
                        && asked == case.args.split(' ').filter(|&word| word != "eof").count() + 1
                },
            )
            .mistake(READS_PAST_THE_END, reads_past_the_end)
            .mistake(PRINTS_TO_THE_SCREEN, prints_to_the_screen)
            .mistake(SAYS_TOO_MUCH, says_too_much)
            .mistake(
                "After one wrong answer, no answer is right for you. `read_line` adds to \
                 the `String`, so use a new one each time.",
                |case| {
                    let first_is_valid =
                        matches!(case.word(0).trim_matches(','), "0" | "1" | "eof");
                    let read_it_all =
                        case.yours().contains("Quit") && case.yours().ends_with("unread: 0");
                    case.right()
                        || (!first_is_valid
                            && read_it_all
                            && case.yours().matches("says").count()
                                > case.expected().matches("says").count())
                },
            ),
    ]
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
