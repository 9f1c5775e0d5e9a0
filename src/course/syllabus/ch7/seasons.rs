//! The lists of results that the checks of chapter 7 share.

use crate::course::syllabus::prelude::*;

pub const GAMES: &[Param] = &[Param::Words("games", "ann:bob:x bob:cy:draw cy:ann:x")];

/// A probe whose arguments are results such as `ann:bob:x`, or `none`.
macro_rules! with_results {
    (|$results:ident| $body:expr) => {
        probe!(|args| {
            let mut $results: Vec<ch7::GameResult> = Vec::new();
            for word in args.rest().into_iter().filter(|&word| word != "none") {
                $results.push(word.parse().map_err(|_| message!(arg_league_result { word }))?);
            }
            Ok($body.into())
        })
    };
}
pub(super) use with_results;

/// Every list of up to `longest` of these words, shortest first. The empty one is `none`.
pub fn lists_of(words: &[impl std::fmt::Display], longest: usize) -> Vec<String> {
    [listed(&["none"]), sequences(words, " ", longest)].concat()
}

/// Every two games among three players, every way that a league of four can end, and long seasons.
pub fn seasons() -> Vec<String> {
    const ENDS: [&str; 3] = ["x", "o", "draw"];
    let games =
        combined(&["ann:bob", "bob:ann", "ann:cy", "cy:ann", "bob:cy", "cy:bob"], ":", &ENDS);
    let mut cases = lists_of(&games, 2);
    // Short seasons in which the points and the numbers of beaten players give different orders.
    cases.push("ann:cy:x ann:cy:x bob:cy:x bob:dee:x".to_string());
    cases.push("ann:cy:x ann:cy:x ann:cy:x bob:cy:x bob:dee:x".to_string());
    for mut code in 0..729 {
        let league =
            ["dee:bob", "cy:ann", "ann:dee", "bob:cy", "dee:cy", "bob:ann"].iter().map(|pair| {
                let end = ENDS[code % 3];
                code /= 3;
                format!("{pair}:{end}")
            });
        cases.push(join(league, " "));
    }
    let mut dice = Dice::new(7);
    for length in 3..100 {
        let players = 2 + length / 2;
        let mut season = Vec::new();
        for _ in 0..length {
            let x = dice.roll(players);
            let o = (x + 1 + dice.roll(players - 1)) % players;
            season.push(format!("p{x}:p{o}:{}", ENDS[dice.roll(3)]));
        }
        cases.push(season.join(" "));
    }
    cases
}

/// Whether the learner's list has the right items, in any order.
pub fn has_the_same_items(yours: &Value, expected: &Value) -> bool {
    yours.items().len() == expected.items().len()
        && expected.items().iter().all(|item| yours.items().contains(item))
}
