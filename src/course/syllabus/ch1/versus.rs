//! Step 1.8.

use super::duel::lacks_boards;
use crate::ch1 as exercise;
use crate::course::syllabus::prelude::*;

const COMPUTERS: Param = Param::Choice(&["textbook", "highest", "stubborn", "silent"]);

pub fn parts() -> Vec<Part> {
    let versus = probe!(|args| {
        let name = args.word();
        let computer = |board: &Board, mark: Mark| match name {
            "highest" => board.moves().pop(),
            "stubborn" => Some(5),
            "silent" => None,
            _ => ch1::autosele(board, mark).filter(|_| mark == ch1::turn(board)),
        };
        let phrases = ["first player wins", "second player wins", "no winner"];
        Ok(Value::Dialogue(converse(args, &phrases, &mut |input, output| {
            let outcome: Outcome = exercise::versus(input, output, computer)?;
            Ok(outcome.into())
        })))
    });
    vec![
        Part::new("versus", &[COMPUTERS, Param::Script], cases, versus)
            .mistake("asks_for_moves_past_the_end", |case| match case.word(1) {
                "eof" => case.right(),
                _ => reads_past_the_end(case),
            })
            .mistake("reads_past_the_end", reads_past_the_end)
            .mistake("prints_to_the_screen", prints_to_the_screen)
            .mistake("says_too_much", says_too_much)
            .mistake("announces_early", announces_early)
            .mistake("ignores_the_computer", |case| {
                case.answers(&case.args.replacen(case.word(0), "textbook", 1))
            })
            .mistake("wrong_side_starts", |case| {
                let mut words: Vec<&str> = case.args.split(' ').collect();
                if let Some(word) =
                    words.iter_mut().find(|word| matches!(word.trim_matches(','), "0" | "1"))
                {
                    *word = if word.contains('0') { "1" } else { "0" };
                }
                case.answers(&words.join(" "))
            })
            .mistake("stops_after_a_move", |case| match case.args.as_str() {
                "textbook 0" => case.yours().events() == [Event::KeepsReading],
                "textbook 0 1" => case.answers("textbook 0"),
                _ => case.returned(),
            })
            .mistake("any_answer_starts", |case| {
                let start = format!("{} {}", case.word(0), case.word(1));
                let is_taken_for = |answer| {
                    case.answers(&case.args.replacen(
                        &start,
                        &format!("{} {answer}", case.word(0)),
                        1,
                    ))
                };
                case.right()
                    || (!matches!(case.word(1), "0" | "1" | "eof") && (0..=1).any(is_taken_for))
            })
            .mistake("gives_the_wrong_mark", |case| {
                case.right()
                    || (case.word(0) == "textbook"
                        && case.answers(&case.args.replacen("textbook", "silent", 1)))
            })
            .mistake("never_gives_up", |case| {
                let is_endless = case.timed_out() || case.answer.result == Err(Crash::OutOfMemory);
                case.right() || (is_endless && matches!(case.word(0), "silent" | "stubborn"))
            })
            .mistake("lacks_boards", lacks_boards),
    ]
}

fn cases() -> Vec<String> {
    let mut cases = listed(&[
        "textbook eof",
        "textbook 0",
        "textbook 1",
        "textbook 0 1",
        "textbook 2 1",
        "textbook yes , ,0, 1",
        "textbook 1 5 a 0 1",
        "textbook 0 1 9 7 8 2 3",
        "highest 1",
        "silent 1 5",
        "silent 0 5 1",
        "stubborn 0 5 1",
        "stubborn 1 1 2",
    ]);
    let textbook = |board: &Board| ch1::autosele(board, ch1::turn(board)).expect("a free cell");
    let highest = |board: &Board| board.moves().pop().expect("a free cell");
    for (name, computer) in [("textbook", &textbook as Chooser), ("highest", &highest)] {
        for (answer, mark) in [(0, Mark::O), (1, Mark::X)] {
            let games = typed_games(Some((mark, computer)));
            for game in &games {
                cases.push(format!("{name} {answer} {}", spaced(game)));
            }
        }
    }
    cases
}
