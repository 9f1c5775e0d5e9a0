//! Step 7.2: the league table.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use arraycade::ch1::Mark;
use arraycade::ch7::{GameResult, TableRow};

/// The points of everyone who has played: 3 for a win, and 1 for a draw.
pub fn points(results: &[GameResult]) -> BTreeMap<&str, u32> {
    let mut points = BTreeMap::new();
    for result in results {
        let (for_x, for_o) = match result.winner {
            Some(Mark::X) => (3, 0),
            Some(Mark::O) => (0, 3),
            None => (1, 1),
        };
        *points.entry(result.x.as_str()).or_insert(0) += for_x;
        *points.entry(result.o.as_str()).or_insert(0) += for_o;
    }
    points
}

/// The players whom `name` has beaten.
pub fn beaten<'a>(results: &'a [GameResult], name: &str) -> HashSet<&'a str> {
    let mut losers = HashSet::new();
    for result in results {
        let (winner, loser) = match result.winner {
            Some(Mark::X) => (&result.x, &result.o),
            Some(Mark::O) => (&result.o, &result.x),
            None => continue,
        };
        if winner == name {
            losers.insert(loser.as_str());
        }
    }
    losers
}

/// A row for each player: by most points, then most beaten, then by name.
pub fn table(results: &[GameResult]) -> Vec<TableRow> {
    let mut rows = Vec::new();
    for (name, points) in points(results) {
        let beaten = beaten(results, name).len();
        rows.push(TableRow { name: name.to_string(), points, beaten });
    }
    // The map gave the names in order, and equal rows keep their order.
    rows.sort_by_key(|row| Reverse((row.points, row.beaten)));
    rows
}
