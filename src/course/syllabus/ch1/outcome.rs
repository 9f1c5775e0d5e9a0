//! Step 1.5.

use crate::ch1 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let turn = probe!(|args| {
        let mark: Mark = exercise::turn(&args.board()?);
        Ok(mark.into())
    });
    let outcome = probe!(|args| {
        let outcome: Outcome = exercise::outcome(&args.board()?);
        Ok(outcome.into())
    });
    vec![
        Part::new("turn", &[Param::Board], boards, turn)
            .mistake("names_the_other_side", |case| case.says(ch1::turn(&case.board()).other())),
        Part::new("outcome", &[Param::Board], boards, outcome)
            .mistake("draw_before_win", |case| match case.board().moves().len() {
                0 => case.says(Outcome::Draw),
                _ => case.right(),
            })
            .mistake("draw_too_early", |case| {
                if is_ongoing(&case.board()) { case.says(Outcome::Draw) } else { case.right() }
            })
            .mistake("o_never_wins", |case| match ch1::win(&case.board(), Mark::O) {
                true => case.says(Outcome::Ongoing) || case.says(Outcome::Draw),
                false => case.right(),
            }),
    ]
}
