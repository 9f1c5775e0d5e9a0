//! Step 7.3: who plays whom in each round.
//! The lesson is ex7_3_fixtures.md, or `lesson 7.3`.

use std::collections::VecDeque;

/// The names of the players who have X and O.
pub type Pair<'a> = (&'a str, &'a str);

/// The first seat plays the last, and so on. An empty seat plays nobody.
pub fn pairs<'a>(seats: &VecDeque<Option<&'a str>>) -> Vec<Pair<'a>> {
    todo!("pair {seats:?}")
}

/// The fewest rounds in which each player meets every other once.
pub fn fixtures<'a>(players: &[&'a str]) -> Vec<Vec<Pair<'a>>> {
    todo!("arrange the rounds for {players:?}")
}
