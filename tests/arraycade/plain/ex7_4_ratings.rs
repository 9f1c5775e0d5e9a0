use std::collections::BTreeMap;

use arraycade::ch1::Mark;
use arraycade::ch7::GameResult;

pub fn expected(mine: f64, theirs: f64) -> f64 {
    let strength = |rating: f64| f64::powf(10.0, rating / 400.0);
    strength(mine) / (strength(mine) + strength(theirs))
}

pub fn ratings(results: &[GameResult]) -> BTreeMap<&str, f64> {
    let mut map: BTreeMap<&str, f64> = BTreeMap::new();
    for game in results {
        let before = map.clone();
        let rating = |name: &str| before.get(name).copied().unwrap_or(1500.0);
        for (me, other, mark) in [(&game.x, &game.o, Mark::X), (&game.o, &game.x, Mark::O)] {
            let score = game.winner.map_or(0.5, |winner| if winner == mark { 1.0 } else { 0.0 });
            map.insert(me, rating(me) + 32.0 * (score - expected(rating(me), rating(other))));
        }
    }
    map
}

pub fn ranking<'a>(ratings: &BTreeMap<&'a str, f64>) -> Vec<&'a str> {
    let mut list: Vec<(&str, f64)> =
        ratings.iter().map(|(name, rating)| (*name, *rating)).collect();
    list.sort_by(|a, b| a.1.total_cmp(&b.1).then(b.0.cmp(a.0)));
    list.iter().rev().map(|pair| pair.0).collect()
}
