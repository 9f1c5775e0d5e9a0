//! Step 6.2. Each of the six bugs has a part of its own, so that they are met one at a time.

use crate::ch6::debug as exercise;
use crate::course::syllabus::prelude::*;

const DUEL: &[Param] = &[Param::Choice(&["duel"]), Param::Words("typing", "1 4 2 5 3")];
const AUTOSELE: &[Param] = &[Param::Choice(&["autosele"]), Param::Board, Param::Mark];
const SPIRAL: &[Param] = &[Param::Choice(&["spiral"]), Param::Number("n", 4)];

pub fn parts() -> Vec<Part> {
    let duel = || {
        probe!(|args| {
            let typed = &args.rest()[1..];
            if typed.contains(&"autosele") || typed.contains(&"spiral") {
                return Err(message!(arg_not_for_duel));
            }
            let ending: &str = exercise::duel(typed);
            Ok(ending.into())
        })
    };
    let autosele = probe!(|args| {
        args.word();
        let board = args.board()?.map(arraycade::boards::symbol);
        let board = board.map(|symbol| if symbol == '.' { ' ' } else { symbol });
        let (me, other) = if args.mark()? == Mark::X { ('X', 'O') } else { ('O', 'X') };
        let cell: Option<usize> = exercise::autosele(&board, me, other);
        Ok(cell.into())
    });
    let spiral = || {
        probe!(|args| {
            args.word();
            let text: String = exercise::spiral(args.number(1..=100)?);
            Ok(abridged(&text))
        })
    };
    vec![
        Part::new("duel", DUEL, off_the_board, duel())
            .mistake("trusts_the_number", |case| case.right() || !case.returned())
            .mistake("skips_cell_9", |case| {
                let words = case.args.split(' ').filter(|&word| word != "9");
                case.answers(&join(words, " "))
            })
            .mistake("takes_a_bad_word", takes_a_bad_word)
            .mistake("gives_up", gives_up),
        Part::new("duel", DUEL, not_numbers, duel())
            .mistake("word_is_not_used_up", |case| case.right() || case.answer.is_fatal())
            .mistake("takes_a_bad_word", takes_a_bad_word)
            .mistake("gives_up", gives_up),
        Part::new("duel", DUEL, games, duel())
            .mistake("counts_moves", |case| case.right() || case.says("no winner"))
            .mistake("never_a_draw", |case| case.right() || case.expected().text() == "no winner"),
        Part::new("autosele", AUTOSELE, positions_to_move, autosele)
            .mistake("centre_first", |case| case.right() || case.says(Some(5)))
            .mistake("centre_lost", |case| case.right() || *case.expected() == Some(5).into()),
        Part::new("spiral", SPIRAL, || spirals(1..=18), spiral())
            .mistake("three_columns", |case| case.right() == (case.number(1) < 10))
            .mistake("too_wide_when_small", |case| case.right() || case.number(1) < 10),
        Part::new("spiral", SPIRAL, || spirals(19..=100), spiral())
            .mistake("fixed_array", |case| case.right() || !case.returned())
            .mistake("four_columns", |case| case.right() == (case.number(1) < 32)),
    ]
}

fn gives_up(case: &Case) -> bool {
    case.says("unfinished")
}

fn duels(scripts: &[&str]) -> Vec<String> {
    combined(&["duel"], " ", scripts)
}

fn off_the_board() -> Vec<String> {
    let games = duels(&["5", "5 10", "0", "1 4 2 5 3", "1 0 4 2 10 5 3", "9 9 1 99 8 2 2 4 3"]);
    [games, after_a_bad_word("0 10 11 19 257 4294967297")].concat()
}

fn not_numbers() -> Vec<String> {
    let games = duels(&["a", "1 4 2 5 x 3", "-1 1 4 two 2 5 1.5 9 6", "a a 1 4 2 5 3 b"]);
    [games, after_a_bad_word("-1 -9 1.0 1.5 1x x1 1,2")].concat()
}

/// Games that the first player wins, unless the bad word is taken for a cell or costs a turn.
fn after_a_bad_word(words: &str) -> Vec<String> {
    listed(words.split(' ').map(|word| format!("duel {word} 4 1 5 9 6")))
}

fn takes_a_bad_word(case: &Case) -> bool {
    case.right() || (case.returned() && case.args.ends_with(" 4 1 5 9 6"))
}

fn games() -> Vec<String> {
    let mut games = listed(typed_games(None).iter().map(|game| format!("duel {}", spaced(game))));
    games.extend(duels(&["1 4 2 5 3 6", "1 4 2 5 9 6 3"])); // words after the end do not count
    games
}

fn positions_to_move() -> Vec<String> {
    combined(&["autosele"], " ", &turns())
}

fn spirals(sides: std::ops::RangeInclusive<usize>) -> Vec<String> {
    combined(&["spiral"], " ", &listed(sides))
}
