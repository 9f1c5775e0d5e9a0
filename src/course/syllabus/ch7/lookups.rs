//! Step 7.1.

use super::seasons::lists_of;
use crate::ch7 as exercise;
use crate::course::syllabus::prelude::*;

const PARAMS: &[Param] = &[Param::Number("index", 0), Param::Words("games", "ann:5 unplayed")];

/// A probe whose games are `ann:5` (the winner and the moves), `draw:9` or `unplayed`.
macro_rules! with_games {
    (|$games:ident, $index:ident| $body:expr) => {
        probe!(|args| {
            let $index = args.number(0..=usize::MAX)?;
            let mut $games = Vec::new();
            for word in args.rest().into_iter().filter(|&word| word != "none") {
                let ending = match word.split_once(':') {
                    Some((name, moves)) => Some(ch7::Ending {
                        winner: (name != "draw").then(|| name.to_string()),
                        moves: Args::new(moves).number(0..=400)?,
                    }),
                    None if word == "unplayed" => None,
                    None => return Err(message!(arg_fixture { word })),
                };
                $games.push(ch7::Fixture { x: "ann".into(), o: "bob".into(), ending });
            }
            Ok($body.into())
        })
    };
}

pub fn parts() -> Vec<Part> {
    let length = with_games!(|games, index| {
        exercise::length(games.get(index).ok_or(message!(arg_no_such_game))?)
    });
    let winner_of = with_games!(|games, index| exercise::winner_of(&games, index));
    let ending = with_games!(|games, index| {
        let found: Result<&ch7::Ending, ch7::LookupError> = exercise::ending(&games, index);
        found
            .map(|it| record!(Ending { winner: it.winner.clone(), moves: it.moves }))
            .map_err(Value::variant)
    });
    let cancel = with_games!(|games, index| {
        let cancel = |games: &mut [ch7::Fixture]| exercise::cancel(games, index);
        // A call of the model is noted once, and that must not count as the learner's allocation.
        cancel(&mut games.clone());
        let (taken, allocations) = allocations(|| cancel(&mut games));
        let taken = taken.map(|it| record!(Ending { winner: it.winner, moves: it.moves }));
        let left: Vec<_> = games.into_iter().map(|game| Some(game.ending?.moves)).collect();
        record!(cancelled { taken, left, allocations })
    });
    let panics_past_the_end = |case: &Case| case.right() || case.panicked("out of bounds");
    let unwraps = |case: &Case| case.right() || case.panicked("unwrap");
    vec![
        Part::new("length", PARAMS, with_a_game, length)
            .mistake("unwraps", unwraps)
            .mistake("zero_for_none", |case| case.right() || case.says(Some(0))),
        Part::new("winner_of", PARAMS, lookups, winner_of)
            .mistake("indexes", panics_past_the_end)
            .mistake("unwraps", unwraps)
            .mistake("draw_has_a_winner", |case| case.right() || game(case).starts_with("draw")),
        Part::new("ending", PARAMS, lookups, ending)
            .mistake("indexes", panics_past_the_end)
            .mistake("unwraps", unwraps)
            .mistake("wrong_error", |case| {
                case.right() || (case.yours().is("Err") && case.expected().is("Err"))
            }),
        Part::new("cancel", PARAMS, lookups, cancel)
            .mistake("indexes", panics_past_the_end)
            .mistake("ending_stays", |case| {
                case.right()
                    || (case.yours()["taken"] == case.expected()["taken"]
                        && case.yours()["left"] != case.expected()["left"])
            })
            .mistake("clones", |case| {
                ["taken", "left"].iter().all(|field| case.yours()[field] == case.expected()[field])
            }),
    ]
}

fn game(case: &Case) -> &str {
    case.word(case.number(0) + 1)
}

/// Every list of up to three games, with each index and one too many.
fn lookups() -> Vec<String> {
    let mut cases = Vec::new();
    for games in lists_of(&["ann:5", "unplayed", "draw:9", "bob:6"], 3) {
        for index in 0..=games.split(' ').count() {
            cases.push(format!("{index} {games}"));
        }
    }
    cases
}

fn with_a_game() -> Vec<String> {
    listed(&["0 ann:5", "0 unplayed", "0 draw:9", "0 bob:6", "0 ann:0", "0 draw:400"])
}
