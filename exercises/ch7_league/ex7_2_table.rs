//! Step 7.2: the league table.
//! The lesson is ex7_2_table.md, or `lesson 7.2`.

#![allow(unused)] // delete this line when you have written the code

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use arraycade::ch1::Mark;
use arraycade::ch7::{GameResult, TableRow};

/// The points of everyone who has played: 3 for a win, and 1 for a draw.
pub fn points(results: &[GameResult]) -> BTreeMap<&str, u32> {
    todo!("add up the points")
}

/// The players whom `name` has beaten.
pub fn beaten<'a>(results: &'a [GameResult], name: &str) -> HashSet<&'a str> {
    todo!("collect those who lost to {name}")
}

/// A row for each player: by most points, then most beaten, then by name.
pub fn table(results: &[GameResult]) -> Vec<TableRow> {
    todo!("make the rows, and sort them")
}
