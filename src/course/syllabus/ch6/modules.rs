//! Step 6.3. First what a user of the library can see, and then whether it counts.

use crate::ch6 as exercise;
use crate::course::check::{CheckKind, ProbeCode};
use crate::course::rust::{Item, ItemKind};
use crate::course::syllabus::prelude::*;

const PUBLIC: [&str; 6] =
    ["Score", "Score::add", "Score::counts", "Score::new", "score", "score::Score"];

pub fn parts() -> Vec<Part> {
    let layout = ProbeCode::unlinked(|_| Ok(wanted()));
    let score = probe!(|args| {
        let mut score = exercise::Score::new();
        for game in args.rest() {
            let (outcome, mark) = match game.split_once(':') {
                Some((outcome, mark)) => (outcome, Args::new(&mark.to_uppercase()).mark()?),
                None => (game, Mark::X),
            };
            let outcome = match outcome {
                "x" => Outcome::Won(Mark::X),
                "o" => Outcome::Won(Mark::O),
                "draw" => Outcome::Draw,
                "ongoing" => Outcome::Ongoing,
                _ => return Err(message!(arg_result)),
            };
            score.add(outcome, mark);
        }
        let counts: [usize; 3] = score.counts();
        Ok(record!(counted { counts: counts.to_vec(), text: score.to_string() }).into())
    });
    vec![
        Part::new("library", &[], || listed(&[""]), layout)
            .by(CheckKind::Outline(seen))
            .rule(|_, yours| if *yours == wanted() { Ok(()) } else { Err(wanted()) })
            .mistake("score_is_not_public", |case| !shows(case, "score"))
            .mistake("not_re_exported", |case| shows(case, "score") && !shows(case, "Score"))
            .mistake("score_is_elsewhere", |case| case.yours()["score"] != case.expected()["score"])
            .mistake("column_is_public", |case| public(case).any(|path| path.ends_with("column")))
            .mistake("column_is_elsewhere", |case| {
                case.yours()["column"] != case.expected()["column"]
            })
            .mistake("field_is_public", |case| public(case).any(|path| path.contains('.')))
            .mistake("method_is_private", |case| PUBLIC[1..4].iter().any(|path| !shows(case, path)))
            .mistake("promises_more", |case| public(case).any(|path| !PUBLIC.contains(&path)))
            .mistake("lacks_doc_comments", |case| !case.yours()["undocumented"].items().is_empty()),
        Part::new("add", &[Param::Words("games", "x:x x:o draw:x")], games, score)
            .needs(&["struct Score", "fn new(", "fn counts("])
            .mistake("always_counts_for_x", |case| case.answers(&case.args.replace(":o", ":x")))
            .mistake("never_loses", |case| {
                case.answers(&case.args.replace("x:o", "x:x").replace("o:x", "o:o"))
            })
            .mistake("counts_unfinished_games", |case| {
                case.right() != case.args.contains("ongoing")
            })
            .mistake("wrong_column", |case| {
                let (yours, due) =
                    (case.yours()["counts"].numbers(), case.expected()["counts"].numbers());
                case.right() || (yours != due && yours.iter().sum::<i128>() == due.iter().sum())
            }),
    ]
}

fn wanted() -> Value {
    library([listed(&PUBLIC), listed(&["score::Score"]), listed(&["rules::column"]), Vec::new()])
}

fn library([public, score, column, undocumented]: [Vec<String>; 4]) -> Value {
    record!(library { public, score, column, undocumented }).into()
}

/// What can be named from outside, where `Score` and `column` are, and what lacks a doc comment.
fn seen(items: &[Item]) -> Value {
    let is_public =
        |item: &&Item| item.is_pub && item.owner.map_or(item.is_in_reach, |owner| owner == "Score");
    let paths = |keep: &dyn Fn(&&Item) -> bool| {
        // `pub use score::*` offers `Score`, and whatever else it offers is listed under `score`.
        let mut paths =
            Vec::from_iter(items.iter().filter(keep).map(|item| item.path().replace('*', "Score")));
        paths = sorted(paths);
        paths
    };
    let needs_a_comment = |item: &&Item| match item.kind {
        ItemKind::Use | ItemKind::Field => false,
        _ => is_public(item) || (item.kind == ItemKind::Struct && item.name == "Score"),
    };
    library([
        paths(&is_public),
        paths(&|item| item.kind == ItemKind::Struct && item.name == "Score"),
        paths(&|item| item.kind == ItemKind::Function && item.name == "column"),
        paths(&|item| needs_a_comment(item) && !item.is_documented),
    ])
}

fn public(case: &Case) -> impl Iterator<Item = &str> {
    case.yours()["public"].items().iter().map(Value::text)
}

fn shows(case: &Case, wanted: &str) -> bool {
    public(case).any(|path| path == wanted)
}

/// Every match of up to two games, and a long one.
fn games() -> Vec<String> {
    let games = ["x:x", "o:x", "draw:x", "ongoing:x", "x:o", "o:o", "draw:o", "ongoing:o"];
    let long = format!("{}draw:o draw:x x:o", "o:o ".repeat(300));
    [sequences(&games, " ", 2), vec![long]].concat()
}
