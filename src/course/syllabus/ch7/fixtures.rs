//! Step 7.3. Any list of fixtures is right that keeps the rules.

use super::seasons::has_the_same_items;
use crate::ch7 as exercise;
use crate::course::syllabus::prelude::*;

const PLAYERS: &[Param] = &[Param::Words("players", "ann bob cy dee")];
const SEATS: &[Param] = &[Param::Words("seats", "ann bob cy dee")];
const NAMES: [&str; 8] = ["ann", "bob", "cy", "dee", "eve", "fay", "gus", "hal"];

pub fn parts() -> Vec<Part> {
    let pairs = probe!(|args| {
        let mut seats = std::collections::VecDeque::new();
        for word in args.rest().into_iter().filter(|&word| word != "none").rev() {
            seats.push_front((word != "empty").then_some(word));
        }
        if seats.len() % 2 == 1 {
            return Err(message!(arg_seats));
        }
        Ok(exercise::pairs(&seats).into())
    });
    let fixtures = probe!(|args| {
        let mut players = Vec::new();
        for word in args.rest().into_iter().filter(|word| !["none", "empty"].contains(word)) {
            if players.contains(&word) || players.len() == 100 {
                return Err(message!(arg_players));
            }
            players.push(word);
        }
        Ok(record!(rounds { rounds: exercise::fixtures(&players) }).into())
    });
    vec![
        Part::new("pairs", SEATS, tables, pairs)
            .mistake("both_ways", |case| {
                let (yours, due) = (case.yours().items(), case.expected().items());
                let has_both_ways = yours.iter().any(|pair| yours.contains(&swap(pair)));
                case.right()
                    || (yours.len() > due.len() && (has_both_ways || yours.len() >= 2 * due.len()))
            })
            .mistake("wrong_with_an_empty_seat", |case| case.right() || case.args.contains("empty"))
            .mistake("swaps_sides", |case| {
                let swapped = Value::List(case.yours().items().iter().map(swap).collect());
                case.returned() && has_the_same_items(&swapped, case.expected())
            }),
        Part::new("fixtures", PLAYERS, leagues, fixtures)
            .rule(|args, yours| keeps_the_rules(args.rest(), yours).map_err(Value::from))
            .mistake("too_few_players", |case| case.right() || !case.args.contains(' '))
            .mistake("no_empty_seat", |case| case.right() || case.args.split(' ').count() % 2 == 1)
            .mistake("plays_twice", |case| case.right() || case.expected().is("once_a_round"))
            .mistake("wrong_rounds", |case| {
                case.right() || (case.returned() && case.expected().is("round_count"))
            })
            .mistake("wrong_turn", |case| case.right() || case.expected().is("meet_once")),
    ]
}

fn swap(pair: &Value) -> Value {
    Value::Tuple(pair.items().iter().rev().cloned().collect())
}

/// The error is the first rule that is broken.
fn keeps_the_rules(mut players: Vec<&str>, yours: &Value) -> Result<(), Record> {
    players.retain(|word| !["none", "empty"].contains(word));
    let rounds = yours["rounds"].items();
    let count = if players.len() < 2 { 0 } else { players.len().next_multiple_of(2) - 1 };
    let mut meetings = vec![vec![0; players.len()]; players.len()];
    for round in rounds {
        let mut seated = Vec::new();
        for name in round.items().iter().flat_map(Value::items).map(Value::text) {
            match players.iter().position(|&player| player == name) {
                None => return Err(record!(only_players)),
                Some(seat) if seated.contains(&seat) => return Err(record!(once_a_round { name })),
                Some(seat) => seated.push(seat),
            }
        }
        for pair in seated.chunks(2) {
            meetings[pair[0].max(pair[1])][pair[0].min(pair[1])] += 1;
        }
    }
    if !yours.is("rounds") || rounds.len() != count {
        return Err(record!(round_count { count }));
    }
    for (seat, row) in meetings.iter().enumerate() {
        if let Some(other) = row[..seat].iter().position(|&times| times != 1) {
            return Err(record!(meet_once { one: players[other], other: players[seat] }));
        }
    }
    Ok(())
}

/// Every table of up to eight seats, with each seat taken or empty.
fn tables() -> Vec<String> {
    let mut cases = listed(&["none"]);
    for seats in [2, 4, 6, 8] {
        for empty in 0..1 << seats {
            let name = |seat: usize| if empty >> seat & 1 == 1 { "empty" } else { NAMES[seat] };
            cases.push(join((0..seats).map(name), " "));
        }
    }
    cases
}

fn leagues() -> Vec<String> {
    let mut cases = listed(&["none"]);
    for count in 1..=NAMES.len() {
        cases.push(NAMES[..count].join(" "));
    }
    for count in NAMES.len() + 1..=30 {
        cases.push(join(1..=count, " "));
    }
    cases
}
