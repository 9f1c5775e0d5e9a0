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
                case.right()
                    || (boards_in(case.expected()).count() == 9
                        && times_said(case.yours(), "no winner")
                            > times_said(case.expected(), "no winner"))
            })
            .mistake("x_makes_every_move", |case| {
                let has = |mark: char, count: usize| {
                    boards_in(case.yours()).any(|rows| rows.matches(mark).count() == count)
                };
                case.right() || (has('X', 2) && !has('O', 1))
            })
            .mistake("subtracts_one", |case| {
                let lower = |word: &str| match word.trim_matches(',').parse::<usize>() {
                    Ok(cell) => cell.saturating_sub(1).to_string(),
                    Err(_) => word.to_string(),
                };
                let words = listed(case.args.split(' ').map(lower));
                case.answers(&words.join(" ")) || (case.underflowed() && case.args.contains('0'))
            })
            .mistake("lacks_boards", lacks_boards),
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
    cases.extend(listed(typed_games(None).iter().map(|game| spaced(game))));
    sorted_by(cases, |script| script.split(' ').count())
}

fn boards_in(dialogue: &Value) -> impl Iterator<Item = &String> {
    dialogue.events().iter().filter_map(|event| match event {
        Event::Prints(rows) => Some(rows),
        _ => None,
    })
}

/// Whether the dialogue is right, apart from boards that it leaves out.
pub fn lacks_boards(case: &Case) -> bool {
    let yours = case.yours().events();
    let is_kept = |event: &&Event| yours.contains(event) || !matches!(event, Event::Prints(_));
    case.expected().events().iter().filter(is_kept).eq(yours)
}
