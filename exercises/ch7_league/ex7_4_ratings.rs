//! Step 7.4: Elo ratings.
//! The lesson is ex7_4_ratings.md, or `lesson 7.4`.

#![allow(unused)] // delete this line when you have written the code

use std::collections::BTreeMap;

use arraycade::ch1::Mark;
use arraycade::ch7::GameResult;

/// The score, from 0 to 1, that a player can expect against another.
pub fn expected(mine: f64, theirs: f64) -> f64 {
    todo!("compare {mine} with {theirs}")
}

/// The rating of everyone who has played, after these games in this order.
pub fn ratings(results: &[GameResult]) -> BTreeMap<&str, f64> {
    todo!("go through the games")
}

/// The names, highest rating first. Equal ratings go by name.
pub fn ranking<'a>(ratings: &BTreeMap<&'a str, f64>) -> Vec<&'a str> {
    todo!("sort the names")
}
