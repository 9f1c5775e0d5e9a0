//! Step 2.2.

use crate::ch2 as exercise;
use crate::course::syllabus::prelude::*;

const DIRECTIONS: [&str; 4] = ["down", "right", "up", "left"];
const DIRECTION: Param = Param::Choice(&DIRECTIONS);

pub fn parts() -> Vec<Part> {
    let turn = probe!(|args| {
        use exercise::Direction::{Down, Left, Right, Up};
        let word = args.word();
        let named = [("down", Down), ("right", Right), ("up", Up), ("left", Left)];
        let (_, direction) = named
            .into_iter()
            .find(|(name, _)| *name == word)
            .ok_or(message!(arg_direction { word }))?;
        let turned: exercise::Direction = direction.turn();
        Ok(Value::variant(turned))
    });
    let step = probe!(|args| {
        use exercise::Direction::{Down, Left, Right, Up};
        let word = args.word();
        let named = [("down", Down), ("right", Right), ("up", Up), ("left", Left)];
        let (_, direction) = named
            .into_iter()
            .find(|(name, _)| *name == word)
            .ok_or(message!(arg_direction { word }))?;
        let row = args.number(usize::from(word == "up")..=1000)?;
        let col = args.number(usize::from(word == "left")..=1000)?;
        let next: (usize, usize) = direction.step(row, col);
        Ok(next.into())
    });
    vec![
        Part::new("turn", &[DIRECTION], || listed(&DIRECTIONS), turn)
            .needs(&["enum Direction"])
            .mistake("turns_clockwise", |case| case.answers(other(case, 2))),
        Part::new(
            "step",
            &[DIRECTION, Param::Number("row", 1), Param::Number("col", 2)],
            steps,
            step,
        )
        .mistake("up_and_down_swapped", |case| match case.word(0) {
            "down" | "up" => steps_after(case, 2),
            _ => case.right(),
        })
        .mistake("subtracts_too_early", |case| {
            case.right() || (case.underflowed() && case.number(1) * case.number(2) == 0)
        })
        .mistake("steps_backwards", |case| case.right() || steps_after(case, 2))
        .mistake("steps_sideways", |case| {
            case.right() || steps_after(case, 1) || steps_after(case, 3)
        }),
    ]
}

/// The direction that is `turns` after the case's own.
fn other(case: &Case, turns: usize) -> &'static str {
    let index = DIRECTIONS.iter().position(|&name| name == case.word(0));
    DIRECTIONS[(index.expect("a direction") + turns) % 4]
}

/// Whether the learner steps in the direction that is `turns` after the case's own.
fn steps_after(case: &Case, turns: usize) -> bool {
    match (other(case, turns), case.number(1), case.number(2)) {
        ("up", 0, _) | ("left", _, 0) => case.underflowed(),
        (way, row, col) => case.answers(&format!("{way} {row} {col}")),
    }
}

fn steps() -> Vec<String> {
    let mut cases = Vec::new();
    for (row, col) in cells(&ch3::initi_board(21, 21)) {
        let allowed = [true, true, row > 0, col > 0];
        let names = DIRECTIONS.iter().zip(allowed).filter(|(_, allowed)| *allowed);
        for (name, _) in names {
            cases.push(format!("{name} {row} {col}"));
        }
    }
    cases
}
