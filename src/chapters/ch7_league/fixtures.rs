//! Step 7.3: who plays whom in each round.
//!
//! The players sit at a long table, and each plays the one opposite. After a
//! round, all but the first move one seat on:
//!
//! ```text
//! a b c      a f b      a e f
//! f e d      e d c      d c b
//! ```

use std::collections::VecDeque;

/// The names of the players who have X and O.
pub type Pair<'a> = (&'a str, &'a str);

/// The first seat plays the last, and so on. An empty seat plays nobody.
pub fn pairs<'a>(seats: &VecDeque<Option<&'a str>>) -> Vec<Pair<'a>> {
    seats
        .iter()
        .zip(seats.iter().rev())
        .take(seats.len() / 2)
        .filter_map(|(&x, &o)| Some((x?, o?)))
        .collect()
}

/// The fewest rounds in which each player meets every other once.
pub fn fixtures<'a>(players: &[&'a str]) -> Vec<Vec<Pair<'a>>> {
    if players.len() < 2 {
        return Vec::new();
    }
    let mut seats: VecDeque<_> = players.iter().map(|&it| Some(it)).collect();
    if seats.len() % 2 == 1 {
        seats.push_back(None);
    }
    let mut rounds = Vec::new();
    for _ in 1..seats.len() {
        rounds.push(pairs(&seats));
        // Everybody moves on, and then the first takes their own seat back.
        seats.rotate_right(1);
        seats.swap(0, 1);
    }
    rounds
}
