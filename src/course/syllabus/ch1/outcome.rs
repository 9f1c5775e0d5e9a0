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
            .mistake("names_the_other_side", |case| case.says(ch1::turn(&case.board()).other()))
            .mistake("counts_only_x", |case| {
                case.says(ch1::turn(&case.board().map(|slot| slot.filter(|&mark| mark == Mark::X))))
            })
            .mistake("skips_the_last_cell", |case| {
                case.returned() && case.right() == case.board()[8].is_none()
            }),
        Part::new("outcome", &[Param::Board], boards, outcome)
            .mistake("draw_before_win", |case| match case.board().moves().len() {
                0 => case.says(Outcome::Draw),
                _ => case.right(),
            })
            .mistake("draw_too_early", |case| {
                case.right() || (is_ongoing(&case.board()) && case.says(Outcome::Draw))
            })
            .mistake("never_a_draw", |case| match ch1::outcome(&case.board()) {
                Outcome::Draw => case.says(Outcome::Ongoing),
                _ => case.right(),
            })
            .mistake("wrong_winner", |case| {
                case.right() || (case.yours().is("Won") && case.expected().is("Won"))
            })
            .mistake("o_never_wins", |case| misses_wins_of(case, &[Mark::O]))
            .mistake("x_never_wins", |case| misses_wins_of(case, &[Mark::X]))
            .mistake("nobody_wins", |case| misses_wins_of(case, &[Mark::X, Mark::O]))
            .mistake("empty_for_full", |case| match ch1::outcome(&case.board()) {
                Outcome::Draw => case.says(Outcome::Ongoing),
                _ if case.board() == ch1::init() => case.says(Outcome::Draw),
                _ => case.right(),
            }),
    ]
}

fn misses_wins_of(case: &Case, marks: &[Mark]) -> bool {
    match ch1::outcome(&case.board()) {
        Outcome::Won(mark) if marks.contains(&mark) => {
            case.says(Outcome::Ongoing) || case.says(Outcome::Draw)
        }
        _ => case.right(),
    }
}
