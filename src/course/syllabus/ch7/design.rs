//! Step 7.5. The probes use only the methods, so the fields are the learner's to choose.

use super::seasons::lists_of;
use crate::ch7 as exercise;
use crate::course::check::CheckKind;
use crate::course::rust::{Item, ItemKind};
use crate::course::syllabus::prelude::*;

const PUBLIC: [&str; 7] = [
    "Name",
    "Name::new",
    "League",
    "League::join",
    "League::players",
    "League::record",
    "League::results",
];
/// A name joins the league, and a word such as `ann:bob:x` is recorded.
const EVENTS: &[Param] = &[Param::Words("events", "ann bob ann:bob:x")];

/// A probe that makes a league from its events. `answers` has what each call returned.
macro_rules! with_league {
    (|$league:ident, $answers:ident| $body:expr) => {
        probe!(|args| {
            let mut $league = exercise::League::default();
            let mut $answers: Vec<Value> = Vec::new();
            for word in args.rest().into_iter().filter(|&word| word != "none") {
                let unfit = || message!(arg_league_event { word });
                $answers.push(match word.split(':').collect::<Vec<_>>()[..] {
                    [name] => $league.join(exercise::Name::new(name).ok_or_else(unfit)?).into(),
                    [x, o, end] => {
                        let game: ch7::GameResult =
                            format!("x:o:{end}").parse().map_err(|_| unfit())?;
                        let o = exercise::Name::new(o).ok_or_else(unfit)?;
                        $league.record(x, &o, game.winner).map_err(Value::variant).into()
                    }
                    _ => return Err(unfit()),
                });
            }
            Ok($body.into())
        })
    };
}

pub fn parts() -> Vec<Part> {
    let new = probe!(|args| {
        let text = args.word().replace("nothing", "").replace('~', " ");
        let shown = |name: exercise::Name| AsRef::<str>::as_ref(&name).to_string();
        let from_str = exercise::Name::new(text.as_str()).map(shown);
        let from_string = exercise::Name::new(text).map(shown);
        Ok(if from_str == from_string { from_str.into() } else { (from_str, from_string).into() })
    });
    let join = with_league!(|league, answers| {
        let players: Vec<&str> = league.players().map(|name| name.as_ref()).collect();
        record!(joined { answers, players })
    });
    let record = with_league!(|league, answers| {
        let results: Vec<String> =
            league.results().map(|result: ch7::GameResult| result.to_string()).collect();
        record!(recorded { answers, results, players: league.players().count() })
    });
    vec![
        Part::new("new", &[Param::Word("text", "ann")], names, new)
            .needs(&["struct Name", "AsRef<str> for Name"])
            .mistake("empty_name", |case| case.right() || case.args == "nothing")
            .mistake("only_ascii", |case| case.right() || !case.args.is_ascii())
            .mistake("wrong_length", |case| case.right() || case.args.chars().count() >= 12)
            .mistake("refuses_digits", |case| case.right() != case.args.contains(char::is_numeric))
            .mistake("other_characters", |case| {
                case.right() || (case.yours().is("Some") && case.expected().is("None"))
            }),
        Part::new("join", EVENTS, || lists_of(&["bob", "ann", "cy", "Ann"], 4), join)
            .needs(&["struct League", "fn players(", "fn record("])
            .mistake("joins_twice", |case| {
                case.right()
                    || case.yours()["players"].items().len()
                        > case.expected()["players"].items().len()
            })
            .mistake("ignores_capitals", |case| case.right() || case.args.contains("Ann"))
            .mistake("wrong_answer", |case| case.yours()["players"] == case.expected()["players"])
            .mistake("order_of_players", |case| {
                case.yours()["answers"] == case.expected()["answers"]
            }),
        Part::new("record", EVENTS, seasons, record)
            .needs(&["fn results("])
            .mistake("keeps_the_refused", |case| {
                case.right()
                    || (case.yours()["answers"] == case.expected()["answers"]
                        && case.expected()["answers"].items().iter().any(|it| it.is("Err")))
            })
            .mistake("wrong_results", |case| case.yours()["answers"] == case.expected()["answers"])
            .mistake("wrong_refusal", Case::returned),
        Part::new(
            "library",
            &[],
            || listed(&[""]),
            ProbeCode::unlinked(|_| Ok(library(Vec::new(), true))),
        )
        .by(CheckKind::Outline(seen))
        .mistake("shows_too_much", |case| !case.yours()["extra"].items().is_empty())
        .mistake("no_doc_test", |_| true),
    ]
}

/// What is public beyond the lesson's list, and whether there is a doc test.
fn library(extra: Vec<String>, has_test: bool) -> Value {
    record!(library { extra, has_test }).into()
}

fn seen(items: &[Item]) -> Value {
    let public = items.iter().filter(|item| item.is_pub && item.kind != ItemKind::Use);
    let extra = public.map(Item::path).filter(|path| !PUBLIC.contains(&path.as_str()));
    let has_test = |item: &Item| {
        let mut examples = item.preamble.split("```").skip(1).step_by(2);
        item.path() == "Name::new"
            && examples.any(|code| code.contains("Name::new") && code.contains("assert"))
    };
    library(extra.collect(), items.iter().any(has_test))
}

/// A `~` stands for a space.
fn names() -> Vec<String> {
    let mut cases = listed(&["a", "ann", "r2d2", "7", "nothing", "~", "ann~lee", "~ann", "ann~"]);
    for length in [11, 12, 13, 40] {
        cases.push("a".repeat(length));
    }
    cases.extend(listed(&["zoë", "小明", &"é".repeat(12), &"é".repeat(13)]));
    let signs = ('!'..='}').filter(|sign| !sign.is_alphanumeric() && !",()".contains(*sign));
    for sign in signs {
        cases.push(format!("a{sign}b"));
    }
    cases
}

fn seasons() -> Vec<String> {
    let events =
        ["ann:bob:x", "bob:ann:draw", "ann:ann:o", "ann:cy:o", "cy:bob:x", "cy:cy:x", "cy"];
    combined(&["bob ann"], " ", &sequences(&events, " ", 3))
}
