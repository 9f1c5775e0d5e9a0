//! What separates the wrong cases from the right ones.
//!
//! Of the conditions that hold on **every** wrong case, the one that holds on the fewest right
//! ones says most. A second is added if it rules out most of those too.

use super::evidence::Evidence;
use crate::boards::mover;
use crate::ch1::Mark;
use crate::ch3::{judge_draw, winner};
use crate::course::check::{Case, Param};
use crate::message::{Key, Message, keys};
use crate::probe::Value;

/// Takes a condition's words, and its test.
type Offer<'a> = &'a mut dyn FnMut(&dyn ToString, &dyn Fn(&Case) -> bool);

pub fn find(evidence @ &Evidence { cases, wrong, .. }: &Evidence) -> Option<Message> {
    let right: Vec<&Case> = cases.iter().filter(|case| case.right()).collect();
    if wrong[0].answer.is_fatal() {
        return None;
    }
    let (mut clause, mut left) =
        narrowest(evidence, &right).filter(|(_, left)| left.len() * 3 < right.len() * 2)?;
    if let Some((second, fewer)) = narrowest(evidence, &left)
        && fewer.len() * 2 < left.len()
    {
        clause = message!(when_both { first: clause, second }).to_string();
        left = fewer;
    }
    // A condition under which nearly everything is still right may be mere chance.
    (left.len() <= 10 * wrong.len()).then(|| match left.len() {
        0 => message!(cause_exactly_when { clause }),
        _ => message!(cause_only_when { clause }),
    })
}

/// The condition that holds on all the wrong cases and on the fewest of `right`, and those few.
fn narrowest<'a>(evidence: &Evidence, right: &[&'a Case]) -> Option<(String, Vec<&'a Case>)> {
    let mut candidates = Vec::new();
    conditions(evidence, &mut |clause, holds| {
        if evidence.wrong.iter().all(|case| holds(case)) {
            let left: Vec<&Case> = right.iter().copied().filter(|case| holds(case)).collect();
            candidates.push((clause.to_string(), left));
        }
    });
    candidates.into_iter().min_by_key(|(_, left)| left.len())
}

/// Offers each condition that is worth trying, the plainest first.
fn conditions(&Evidence { part, words, wrong, .. }: &Evidence, offer: Offer) {
    for (name, holds) in &part.conditions {
        offer(&words.entry(name).unwrap_or(name), holds);
    }
    for (at, &param) in part.params.iter().enumerate() {
        let word = wrong[0].word(at);
        let is_same = &|case: &Case| case.word(at) == word;
        match param {
            // Scripts are not spread evenly over the choices, and the first has most of them.
            Param::Choice([first, ..]) if part.takes(Param::Script) && word == *first => {}
            Param::Choice(_) => {
                let given = words.entry(&format!("given_{word}"));
                offer(
                    &message!(when_given { given: given.unwrap_or(&format!("`{word}`")) }),
                    is_same,
                );
            }
            Param::Mark => offer(&message!(when_mark { word }), is_same),
            Param::Number(..) | Param::K => of_number(&param.name(), at, wrong, offer),
            Param::Script => {
                for (clause, is_such) in LINES {
                    offer(&clause, &|case| case.args.split(' ').skip(at).any(is_such));
                }
            }
            _ => {}
        }
    }
    if let [Param::Board | Param::Grid | Param::Size(_), ..] = part.params {
        for (clause, holds) in SIZES {
            offer(&clause, &|case| holds(case.size()));
        }
    }
    if let [Param::Board | Param::Grid, ..] = part.params {
        of_position(part.takes(Param::Board), offer);
    }
    if let Some(kind) = kind_of(wrong[0].expected()) {
        let clause = message!(when_right_answer_is { kind: words.show(&kind) });
        offer(&clause, &|case| kind_of(case.expected()).as_ref() == Some(&kind));
    }
}

type LineTest = fn(&str) -> bool;

const LINES: [(Key, LineTest); 4] = [
    (keys::when_blank_line, |word| word == ","),
    (keys::when_letters, |word| word != "eof" && word.contains(char::is_alphabetic)),
    (keys::when_zero, |word| word.split(',').any(|number| number == "0")),
    (keys::when_spaces, |word| word.starts_with(',') || word.ends_with(',')),
];

type SizeTest = fn((usize, usize)) -> bool;

const SIZES: [(Key, SizeTest); 6] = [
    (keys::when_not_square, |(rows, cols)| rows != cols),
    (keys::when_tall, |(rows, cols)| rows > cols),
    (keys::when_wide, |(rows, cols)| rows < cols),
    (keys::when_one_wide, |(rows, cols)| rows.min(cols) == 1),
    (keys::when_short_side_odd, |(rows, cols)| rows.min(cols) % 2 == 1),
    (keys::when_inner_ring, |(rows, cols)| rows.min(cols) > 2),
];

/// For the argument at index `at`.
fn of_number(name: &str, at: usize, wrong: &[&Case], offer: Offer) {
    let numbers = wrong.iter().map(|case| case.number(at));
    let min = numbers.clone().min().unwrap_or(0);
    let max = numbers.max().unwrap_or(0);
    offer(&message!(when_equal { name, min }), &|case| case.number(at) == min);
    offer(&message!(when_at_least { name, min }), &|case| case.number(at) >= min);
    offer(&message!(when_at_most { name, max }), &|case| case.number(at) <= max);
    offer(&message!(when_odd { name }), &|case| case.number(at) % 2 == 1);
    offer(&message!(when_even { name }), &|case| case.number(at) % 2 == 0);
    offer(&message!(when_either { name, min, max }), &|case| [min, max].contains(&case.number(at)));
}

fn of_position(is_board: bool, offer: Offer) {
    let winner = |case: &Case| winner(&case.grid(), 3);
    let is_full = |case: &Case| judge_draw(&case.grid());
    if is_board {
        offer(&keys::when_won, &|case| winner(case).is_some());
        offer(&keys::when_not_over, &|case| winner(case).is_none() && !is_full(case));
        for mark in [Mark::X, Mark::O] {
            offer(&message!(when_won_by { mark }), &|case| winner(case) == Some(mark));
            offer(&message!(when_turn_of { mark }), &|case| mover(&case.grid()) == mark);
        }
    }
    offer(&keys::when_full, &is_full);
}

/// The kind of a right answer, such as its variant or its sign.
fn kind_of(value: &Value) -> Option<Value> {
    let key = match value {
        Value::Record(record) => return record.get("result").cloned(),
        Value::Variant(..) | Value::Mark(_) if value.numbers().is_empty() => {
            return Some(value.clone());
        }
        Value::Number(..0) => keys::kind_negative,
        Value::Number(0) => keys::kind_zero,
        Value::Number(_) => keys::kind_positive,
        Value::List(items) => {
            [keys::kind_empty, keys::kind_one, keys::kind_many][items.len().min(2)]
        }
        _ => return None,
    };
    Some(key.to_string().into())
}
