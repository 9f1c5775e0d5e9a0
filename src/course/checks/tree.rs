//! Step 4.1.

use super::prelude::*;
use crate::ch4 as exercise;

pub fn parts() -> Vec<Part> {
    let tree = probe!(|args| {
        let tally: Tally = exercise::tree(&args.board()?);
        Ok(format!("{tally:?}"))
    });
    vec![
        Part::new("tree", "BOARD", boards_fullest_first, tree)
            .mistake(
                "You play on after a win, until the board is full. A game ends as soon as \
                 `outcome` says so.",
                |case| total(case.yours()) == (1..=case.board().moves().len()).product(),
            )
            .mistake("Every count is 0. A finished board is one game.", |case| {
                case.says(Tally::default())
            })
            .mistake(
                "Your count never rises above 1. Add up the tallies of all the moves, \
                 instead of keeping one.",
                |case| {
                    if is_ongoing(&case.board()) { total(case.yours()) == 1 } else { case.right() }
                },
            ),
    ]
}

/// The sum of the numbers in a printed `Tally`.
fn total(tally: &str) -> usize {
    tally.split([' ', ',']).filter_map(|word| word.parse().ok()).fold(0, usize::saturating_add)
}
