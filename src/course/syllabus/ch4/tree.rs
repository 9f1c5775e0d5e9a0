//! Step 4.1.

use crate::ch4 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let tree = probe!(|args| {
        let Tally { x_wins, o_wins, draws } = exercise::tree(&args.board()?);
        Ok(record!(Tally { x_wins, o_wins, draws }).into())
    });
    vec![
        Part::new("tree", &[Param::Board], boards_fullest_first, tree)
            .mistake("plays_on", |case| {
                total(case) == (1..=case.board().moves().len() as i128).product()
            })
            .mistake("counts_nothing", |case| case.returned() && total(case) == 0)
            .mistake("keeps_one_tally", |case| {
                if is_ongoing(&case.board()) { total(case) == 1 } else { case.right() }
            }),
    ]
}

/// How many games the learner counted.
fn total(case: &Case) -> i128 {
    case.yours().numbers().iter().sum()
}
