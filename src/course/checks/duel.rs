//! Step 1.6.

use super::prelude::*;
use crate::ch1 as exercise;

pub fn parts() -> Vec<Part> {
    let duel = probe!(|args| {
        let phrases = ["first player wins", "second player wins", "no winner"];
        Ok(converse(args, &phrases, &mut |input, output| {
            let outcome: Outcome = exercise::duel(input, output)?;
            Ok(Box::new(outcome))
        }))
    });
    vec![
        Part::new("duel", "INPUT...", cases, duel)
            .mistake(READS_PAST_THE_END, reads_past_the_end)
            .mistake(DOES_NOT_TRIM, accepts_no_line)
            .mistake(
                "You accept the first line, and no later one. `read_line` adds to the \
                 `String`, so use a new one each time.",
                |case| {
                    let first = case.args.split(' ').find(|&line| line != ",").unwrap_or_default();
                    case.answers(first)
                },
            )
            .mistake(PRINTS_TO_THE_SCREEN, prints_to_the_screen)
            .mistake(SAYS_TOO_MUCH, says_too_much)
            .mistake(ANNOUNCES_EARLY, announces_early)
            .mistake(
                "A line that is not a number makes you panic. Handle the `Err` from \
                 `parse`, and ask again.",
                |case| case.right() || case.panicked("ParseIntError"),
            )
            .mistake(
                "A refused move passes the turn. The same player must be asked again.",
                |case| {
                    case.right() || (has_refusal(case) && case.yours().lines().any(is_out_of_turn))
                },
            )
            .mistake(
                "You name the wrong winner. X is the first player, and O the second.",
                |case| {
                    case.yours().replace("second", "first")
                        == case.expected().replace("second", "first")
                },
            )
            .mistake(
                "A win on the ninth move is announced as no winner, as in the textbook. Ask \
                 `outcome`, not a move counter.",
                |case| {
                    let boards = case.expected().matches("prints").count();
                    case.right()
                        || (boards == 9
                            && case.yours().contains("no winner")
                            && case.expected().contains("wins"))
                },
            ),
    ]
}

/// Whether the script has a line that is refused.
fn has_refusal(case: &Case) -> bool {
    let mut board = ch1::init();
    let mut refused =
        |word: &str| !word.parse().is_ok_and(|cell| ch1::place(&mut board, cell, Mark::X).is_ok());
    case.args.split(' ').any(&mut refused)
}

fn is_out_of_turn(event: &str) -> bool {
    let lead = event.matches('X').count().checked_sub(event.matches('O').count());
    event.starts_with("prints") && !matches!(lead, Some(0 | 1))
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
    cases.sort_by_key(|script| script.split(' ').count());
    cases
}
