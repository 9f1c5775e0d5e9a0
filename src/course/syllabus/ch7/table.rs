//! Step 7.2.

use super::seasons::{GAMES, has_the_same_items, seasons, with_results};
use crate::ch7 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let points = with_results!(|results| {
        let points: std::collections::BTreeMap<&str, u32> = exercise::points(&results);
        points.into_iter().collect::<Vec<_>>()
    });
    let beaten = with_results!(|results| {
        let mut rows = Vec::new();
        let mut names: Vec<&str> = Vec::new();
        for game in &results {
            names.push(&game.x);
            names.push(&game.o);
        }
        names.sort_unstable();
        names.dedup();
        for name in names {
            let losers: std::collections::HashSet<&str> = exercise::beaten(&results, name);
            let mut losers: Vec<&str> = losers.into_iter().collect();
            losers.sort_unstable();
            rows.push(record!(has_beaten { name, losers }));
        }
        record!(rows { rows })
    });
    let table = with_results!(|results| {
        let row = |it: ch7::TableRow| {
            record!(row { name: it.name, points: it.points, beaten: it.beaten })
        };
        record!(rows { rows: exercise::table(&results).into_iter().map(row).collect::<Vec<_>>() })
    });
    vec![
        Part::new("points", GAMES, seasons, points)
            .mistake("leaves_out_losers", |case| {
                let scored = case.expected().items().iter().filter(|it| it.numbers() != [0]);
                case.right() || scored.eq(case.yours().items())
            })
            .mistake("overwrites", |case| case.right() || case.args.contains(' '))
            .mistake("wrong_for_draws", |case| case.right() != case.args.contains("draw"))
            .mistake("wrong_for_wins", |case| {
                case.right() != (case.args.contains(":x") || case.args.contains(":o"))
            }),
        Part::new("beaten", GAMES, seasons, beaten)
            .mistake("only_as_x", |case| case.answers(&case.args.replace(":o", ":draw")))
            .mistake("ignores_the_name", |case| {
                let rows = case.yours()["rows"].items();
                case.returned() && rows.iter().all(|row| row["losers"] == rows[0]["losers"])
            })
            .mistake("counts_draws", |case| case.right() || case.args.contains("draw"))
            .mistake("beats_itself", |case| {
                let mut rows = case.yours()["rows"].items().iter();
                case.right() || rows.any(|row| row["losers"].items().contains(&row["name"]))
            }),
        Part::new("table", GAMES, seasons, table)
            .mistake("wrong_by_name", |case| same_rows(case, &["points", "beaten"]))
            .mistake("wrong_by_beaten", |case| same_rows(case, &["points"]))
            .mistake("wrong_by_points", |case| same_rows(case, &[])),
    ]
}

/// Whether the rows are right, and in an order that leaves these columns right.
fn same_rows(case: &Case, columns: &[&str]) -> bool {
    let yours = &case.yours()["rows"];
    let expected = &case.expected()["rows"];
    let mut pairs = yours.items().iter().zip(expected.items());
    has_the_same_items(yours, expected)
        && pairs.all(|(one, other)| columns.iter().all(|column| one[column] == other[column]))
}
