//! Step 7.4. Numbers are compared to a few decimals, so the order of a sum does not matter.

use super::seasons::{GAMES, has_the_same_items, lists_of, seasons, with_results};
use crate::ch7 as exercise;
use crate::course::syllabus::prelude::*;

const TWO: &[Param] = &[Param::Number("mine", 1700), Param::Number("theirs", 1500)];
const RATINGS: &[Param] = &[Param::Words("ratings", "1500 1500.5 1484")];

pub fn parts() -> Vec<Part> {
    let expected = probe!(|args| {
        let mine = args.number(0..=4000)? as f64;
        let theirs = args.number(0..=4000)? as f64;
        let score: f64 = exercise::expected(mine, theirs);
        // As text, it would be compared character by character.
        Ok(Value::variant(format_args!("{score:.6}")))
    });
    let ratings = with_results!(|results| {
        let ratings: std::collections::BTreeMap<&str, f64> = exercise::ratings(&results);
        let mut rows = Vec::new();
        for (name, rating) in ratings {
            rows.push(record!(rated { name, rating: format!("{rating:.3}") }));
        }
        record!(rows { rows })
    });
    let ranking = probe!(|args| {
        let words = args.rest().into_iter().filter(|&word| word != "none");
        let names: Vec<String> = ('a'..='z').map(String::from).collect();
        let mut ratings = std::collections::BTreeMap::new();
        for (name, word) in names.iter().zip(words) {
            let rating: f64 = word.parse().map_err(|_| message!(arg_rating { word }))?;
            ratings.insert(name.as_str(), rating);
        }
        Ok(exercise::ranking(&ratings).into())
    });
    vec![
        Part::new("expected", TWO, two_ratings, expected)
            .mistake("for_the_other", |case| {
                case.answers(&format!("{} {}", case.word(1), case.word(0)))
            })
            .mistake("wrong_curve", |case| case.right() == (case.word(0) == case.word(1)))
            .mistake("wrong_for_equals", |case| {
                case.returned() && (!case.right() || case.word(0) != case.word(1))
            }),
        Part::new("ratings", GAMES, seasons, ratings)
            .mistake("expects_for_o", expects_for_o)
            .mistake("wrong_for_draws", |case| case.right() || case.args.contains("draw"))
            .mistake("wrong_after_a_game", |case| case.right() || case.args.contains(' '))
            .mistake("wrong_start", |case| case.args == "none" || drift(case) > 50.0)
            .mistake("wrong_change", |case| case.right() || drift(case) < 0.001)
            .mistake("unequal_changes", |case| case.right() || drift(case) <= 50.0),
        Part::new("ranking", RATINGS, lists, ranking)
            .mistake("panics_on_nan", |case| {
                case.right() || (case.panicked("") && case.args.contains("nan"))
            })
            .mistake("misplaces_nan", |case| case.right() || case.args.contains("nan"))
            .mistake("ties", |case| {
                let words: Vec<&str> = case.args.split(' ').collect();
                case.right() || (1..words.len()).any(|at| words[..at].contains(&words[at]))
            })
            .mistake("drops_the_fraction", |case| case.right() || case.args.contains('.'))
            .mistake("wrong_order", |case| has_the_same_items(case.yours(), case.expected())),
    ]
}

/// How far the mean of the learner's ratings is from 1500.
fn drift(case: &Case) -> f64 {
    let rows = case.yours()["rows"].items();
    let sum: f64 = rows.iter().map(|row| row["rating"].text().parse().unwrap_or(0.0)).sum();
    (sum / rows.len() as f64 - 1500.0).abs()
}

/// Whether the ratings are those that come of `expected(o, x)` in the place of `expected(x, o)`.
fn expects_for_o(case: &Case) -> bool {
    let games: Vec<ch7::GameResult> =
        case.args.split(' ').filter_map(|word| word.parse().ok()).collect();
    let mut due = std::collections::BTreeMap::new();
    for game in &games {
        let x = *due.entry(game.x.as_str()).or_insert(1500.0);
        let o = *due.entry(game.o.as_str()).or_insert(1500.0);
        let score = game.winner.map_or(0.5, |mark| f64::from(mark == Mark::X));
        let change = 32.0 * (score - ch7::expected(o, x));
        due.insert(&game.x, x + change);
        due.insert(&game.o, o - change);
    }
    let yours = case.yours()["rows"].items().iter().map(|row| row["rating"].text());
    yours.eq(due.values().map(|rating| format!("{rating:.3}")))
}

fn two_ratings() -> Vec<String> {
    let ratings = [1500, 1900, 1700, 1501, 1100, 0, 2850, 4000];
    let mut cases = Vec::new();
    for theirs in &ratings {
        cases.extend(combined(&ratings, " ", &[*theirs]));
    }
    cases
}

fn lists() -> Vec<String> {
    let mut cases = lists_of(&["1500", "1516", "1500.5", "-3", "nan"], 4);
    cases.push("-nan 1500 nan".to_string());
    cases.push(["1500 1516 1484"; 8].join(" "));
    cases
}
