//! Step 1.8.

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
            }),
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
            cases.extend(games.iter().map(|game| format!("{name} {answer} {}", spaced(game))));
        }
    }
    cases
}
