use std::collections::{BTreeMap, HashSet};

use arraycade::ch1::Mark;
use arraycade::ch7::{GameResult, TableRow};

pub fn points(results: &[GameResult]) -> BTreeMap<&str, u32> {
    let mut map: BTreeMap<&str, u32> = BTreeMap::new();
    for game in results {
        for (name, mark) in [(&game.x, Mark::X), (&game.o, Mark::O)] {
            let total = map.entry(name).or_default();
            if game.winner == Some(mark) {
                *total += 3;
            } else if game.winner.is_none() {
                *total += 1;
            }
        }
    }
    map
}

pub fn beaten<'a>(results: &'a [GameResult], name: &str) -> HashSet<&'a str> {
    let mut set: HashSet<&str> = HashSet::new();
    for game in results {
        if game.x == name && game.winner == Some(Mark::X) {
            set.insert(&game.o);
        }
        if game.o == name && game.winner == Some(Mark::O) {
            set.insert(&game.x);
        }
    }
    set
}

pub fn table(results: &[GameResult]) -> Vec<TableRow> {
    let mut rows: Vec<TableRow> = points(results)
        .into_iter()
        .map(|(name, points)| TableRow {
            name: name.into(),
            points,
            beaten: beaten(results, name).len(),
        })
        .collect();
    rows.sort_unstable_by(|a, b| {
        b.points.cmp(&a.points).then(b.beaten.cmp(&a.beaten)).then(a.name.cmp(&b.name))
    });
    rows
}
