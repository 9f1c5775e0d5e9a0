//! Step 6.1. The tests must pass on the right code, and fail on each planted bug.

use crate::course::check::{CheckKind, ProbeCode};
use crate::course::syllabus::prelude::*;
use crate::probe::planted::{IN_OUTCOME, IN_PLACE};

const BUG: &[Param] = &[Param::Words("bug", "none")];

pub fn parts() -> Vec<Part> {
    let on_right_code = ProbeCode::unlinked(|args| match args.rest()[..] {
        ["none"] => Ok(record!(all_pass).into()),
        _ => Err(message!(arg_is_bug)),
    });
    let on_a_bug = ProbeCode::unlinked(|args| match args.rest()[..] {
        [bug] if bugs().iter().any(|known| known == bug) => Ok(record!(one_fails).into()),
        _ => Err(message!(arg_bug { example: IN_PLACE[0] })),
    });
    vec![
        Part::new("tests", BUG, || listed(&["none"]), on_right_code)
            .by(CheckKind::Tests)
            .rule(|_, yours| match (count(yours, "passed"), count(yours, "failed")) {
                (1.., 0) => Ok(()),
                _ => Err(record!(all_pass).into()),
            })
            .mistake("fails_right_code", |case| count(case.yours(), "failed") > 0)
            .mistake("no_tests", |case| {
                case.returned()
                    && count(case.yours(), "passed") + count(case.yours(), "failed") == 0
            }),
        Part::new("bugs", BUG, bugs, on_a_bug)
            .by(CheckKind::Tests)
            .rule(|_, yours| match count(yours, "failed") {
                0 => Err(record!(one_fails).into()),
                _ => Ok(()),
            })
            .mistake("never_ends", |case| case.right() || case.timed_out())
            .mistake("catches_nothing", |case| !case.right())
            .mistake("never_calls_place", |case| !case.right() || !IN_PLACE.contains(&case.word(0)))
            .mistake("never_calls_outcome", |case| {
                !case.right() || IN_PLACE.contains(&case.word(0))
            })
            .mistake("misses_a_boundary", |case| {
                misses_only(case, &["refuses_9", "accepts_0", "accepts_10"])
            })
            .mistake("trusts_the_error", |case| {
                misses_only(case, &["wrong_error", "never_taken", "spoils", "spoils_outside"])
            })
            .mistake("some_lines_only", |case| case.right() || case.word(0).starts_with("line_"))
            .mistake("some_wins_only", |case| {
                misses_only(case, &["only_x_wins", "only_o_wins"])
                    || case.word(0).starts_with("line_")
            })
            .mistake("misses_the_last_move", |case| {
                misses_only(case, &["no_draw", "early_draw", "ninth_move"])
            })
            .mistake("misses_a_bug", Case::returned),
    ]
}

fn bugs() -> Vec<String> {
    listed(&[&IN_PLACE[..], &IN_OUTCOME].concat())
}

fn misses_only(case: &Case, bugs: &[&str]) -> bool {
    case.right() || bugs.contains(&case.word(0))
}

fn count(yours: &Value, verdict: &str) -> usize {
    yours[verdict].number().map_or(yours[verdict].items().len(), |count| count as usize)
}
