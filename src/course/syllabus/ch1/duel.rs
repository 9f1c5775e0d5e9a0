//! Step 1.6.

use crate::ch1 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let duel = probe!(|args| {
        let phrases = ["first player wins", "second player wins", "no winner"];
        Ok(Value::Dialogue(converse(args, &phrases, &mut |input, output| {
            let outcome: Outcome = exercise::duel(input, output)?;
            Ok(outcome.into())
        })))
    });
    vec![
        Part::new("duel", &[Param::Script], cases, duel)
            .mistake("reads_past_the_end", reads_past_the_end)
            .mistake("prints_to_the_screen", prints_to_the_screen)
            .mistake("says_too_much", says_too_much)
            .mistake("announces_early", announces_early)
            .mistake("unwraps_the_number", |case| case.right() || case.panicked("ParseIntError"))
            .mistake("refusal_passes_the_turn", |case| {
                case.right()
                    || (has_refusal(case) && case.yours().events().iter().any(is_out_of_turn))
            })
            .mistake("names_the_wrong_winner", |case| {
                differs_only_by(case, "second player wins", "first player wins")
            })
            .mistake("counts_moves", |case| {
                let boards = case
                    .expected()
                    .events()
                    .iter()
                    .filter(|event| matches!(event, Event::Prints(_)));
                case.right()
                    || (boards.count() == 9
                        && times_said(case.yours(), "no winner")
                            > times_said(case.expected(), "no winner"))
            }),
    ]
}

/// Whether the script has a line that is refused.
fn has_refusal(case: &Case) -> bool {
    let mut board = ch1::init();
    let mut refused =
        |word: &str| !word.parse().is_ok_and(|cell| ch1::place(&mut board, cell, Mark::X).is_ok());
    case.args.split(' ').any(&mut refused)
}

fn is_out_of_turn(event: &Event) -> bool {
    let Event::Prints(rows) = event else { return false };
    !matches!(rows.matches('X').count().checked_sub(rows.matches('O').count()), Some(0 | 1))
}

fn cases() -> Vec<String> {
    let mut cases = listed(&[
        "eof",
        "5",
        "5 1",
        "5 5 1",
        "0 5",
        "10 5",
        "a 5",
        ", 5",
        ",5, 1",
        "-1 5",
        "5 0 1",
        "5 a 1",
        "55 1,2 99999999999999999999999 3",
        "1 1 4 0 2 x 5 5 5 3",
        "1 4 2 5 3 6 7",
    ]);
    cases.extend(typed_games(None).iter().map(|game| spaced(game)));
    sorted_by(cases, |script| script.split(' ').count())
}
