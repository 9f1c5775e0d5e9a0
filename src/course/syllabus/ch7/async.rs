//! Step 7.9. The executor's clock counts ticks, so no real time passes.

use std::cmp::Ordering;

use super::seasons::lists_of;
use crate::ch7 as exercise;
use crate::course::syllabus::prelude::*;

const GAMES: &[Param] = &[Param::Words("games", "3:5 10:1 then 2:2")];

/// A probe whose games are words such as `3:5`, the ticks that X and O take for a move. `then`
/// starts a new round.
macro_rules! with_rounds {
    (|$rounds:ident| $body:expr) => {
        probe!(|args| {
            let mut $rounds = Vec::new();
            for words in args.rest().split(|&word| word == "then") {
                let mut round = Vec::new();
                for &word in words.iter().filter(|&&word| word != "none") {
                    let (x, o) =
                        word.split_once(':').ok_or_else(|| message!(arg_ticks { word }))?;
                    let player = |side: &str, ticks: &str| {
                        let ticks = Args::new(ticks).number(0..=100)? as u64;
                        Ok::<_, Message>(ch7::Remote { name: format!("{side}{ticks}"), ticks })
                    };
                    round.push((player("ann", x)?, player("bob", o)?));
                }
                $rounds.push(round);
            }
            let start = ch7::now();
            let results: Vec<ch7::GameResult> = $body;
            let results: Vec<String> = results.iter().map(ToString::to_string).collect();
            Ok(record!(played { results, ticks: ch7::now() - start }).into())
        })
    };
}

pub fn parts() -> Vec<Part> {
    let slow_game = with_rounds!(|rounds| {
        let (x, o) = rounds[0].first().ok_or(message!(arg_no_such_game))?;
        vec![ch7::block_on(exercise::slow_game(x, o))]
    });
    let play_round = with_rounds!(|rounds| ch7::block_on(exercise::play_round(&rounds[0])));
    let play_season = with_rounds!(|rounds| ch7::block_on(exercise::play_season(&rounds)));
    vec![
        Part::new("slow_game", GAMES, games, slow_game)
            .mistake("asks_too_often", |case| differs_in_ticks(case, Ordering::Greater))
            .mistake("does_not_ask", |case| differs_in_ticks(case, Ordering::Less))
            .mistake("full_grid", |case| case.right() || case.panicked("unwrap"))
            .mistake("asks_only_x", |case| {
                let (x, _) = ticks_a_move(case);
                (1..=9).any(|moves| case.yours()["ticks"] == (moves * x).into())
            })
            .mistake("plays_on", |case| {
                let (x, o) = ticks_a_move(case);
                case.yours()["ticks"] == (5 * x + 4 * o).into()
            })
            .mistake("wrong_game", Case::returned),
        Part::new("play_round", GAMES, || lists_of(&["3:5", "10:1", "2:2", "7:4"], 4), play_round)
            .mistake("one_after_another", |case| differs_in_ticks(case, Ordering::Greater))
            .mistake("other_threads", |case| differs_in_ticks(case, Ordering::Less))
            .mistake("wrong_order", has_the_right_ticks),
        Part::new(
            "play_season",
            GAMES,
            || lists_of(&["3:5", "10:1", "2:2", "then"], 4),
            play_season,
        )
        .mistake("one_after_another", |case| differs_in_ticks(case, Ordering::Greater))
        .mistake("rounds_overlap", |case| differs_in_ticks(case, Ordering::Less))
        .mistake("loses_a_round", |case| {
            let count = |played: &Value| played["results"].items().len();
            case.right()
                || (has_the_right_ticks(case) && count(case.yours()) < count(case.expected()))
        })
        .mistake("wrong_order", has_the_right_ticks),
    ]
}

/// Whether a wrong answer has the right results, and ticks that compare with the right ones so.
fn differs_in_ticks(case: &Case, ordering: Ordering) -> bool {
    let yours = case.yours();
    let expected = case.expected();
    case.right()
        || (yours["results"] == expected["results"]
            && yours["ticks"].number().cmp(&expected["ticks"].number()) == ordering)
}

fn has_the_right_ticks(case: &Case) -> bool {
    case.yours()["ticks"] == case.expected()["ticks"]
}

/// How long X and O take for a move, in a case of one game.
fn ticks_a_move(case: &Case) -> (u64, u64) {
    let (x, o) = case.args.split_once(':').unwrap_or_default();
    (x.parse().unwrap_or(0), o.parse().unwrap_or(0))
}

fn games() -> Vec<String> {
    combined(&up_to(12), ":", &up_to(12))
}
