//! Step 7.4: Elo ratings.

use std::collections::BTreeMap;

use arraycade::ch1::Mark;
use arraycade::ch7::GameResult;

/// The rating of a new player.
const START: f64 = 1500.0;
/// The most that one game can change a rating.
const MAX_CHANGE: f64 = 32.0;

/// The score, from 0 to 1, that a player can expect against another.
pub fn expected(mine: f64, theirs: f64) -> f64 {
    1.0 / (1.0 + 10.0_f64.powf((theirs - mine) / 400.0))
}

/// The rating of everyone who has played, after these games in this order.
pub fn ratings(results: &[GameResult]) -> BTreeMap<&str, f64> {
    let mut ratings = BTreeMap::new();
    for result in results {
        let x = *ratings.entry(result.x.as_str()).or_insert(START);
        let o = *ratings.entry(result.o.as_str()).or_insert(START);
        let score = match result.winner {
            Some(Mark::X) => 1.0,
            Some(Mark::O) => 0.0,
            None => 0.5,
        };
        let change = MAX_CHANGE * (score - expected(x, o));
        ratings.insert(&result.x, x + change);
        ratings.insert(&result.o, o - change);
    }
    ratings
}

/// The names, highest rating first. Equal ratings go by name.
pub fn ranking<'a>(ratings: &BTreeMap<&'a str, f64>) -> Vec<&'a str> {
    let mut names: Vec<&str> = ratings.keys().copied().collect();
    names.sort_by(|a, b| ratings[b].total_cmp(&ratings[a]));
    names
}
