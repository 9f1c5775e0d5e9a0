//! Step 2.2.

use super::prelude::*;
use crate::ch2 as exercise;

const DIRECTIONS: [&str; 4] = ["down", "right", "up", "left"];

pub fn parts() -> Vec<Part> {
    let turn = probe!(|args| {
        use exercise::Direction::{Down, Left, Right, Up};
        let word = args.word();
        let named = [("down", Down), ("right", Right), ("up", Up), ("left", Left)];
        let (_, direction) = named.into_iter().find(|(name, _)| *name == word).ok_or(word)?;
        let turned: exercise::Direction = direction.turn();
        Ok(format!("{turned:?}"))
    });
    let step = probe!(|args| {
        use exercise::Direction::{Down, Left, Right, Up};
        let word = args.word();
        let named = [("down", Down), ("right", Right), ("up", Up), ("left", Left)];
        let (_, direction) = named.into_iter().find(|(name, _)| *name == word).ok_or(word)?;
        let row = args.number(usize::from(word == "up")..=1000)?;
        let col = args.number(usize::from(word == "left")..=1000)?;
        let next: (usize, usize) = direction.step(row, col);
        Ok(format!("{next:?}"))
    });
    vec![
        Part::new("turn", "down|right|up|left", || listed(&DIRECTIONS), turn)
            .needs(&["enum Direction"])
            .mistake("You turn clockwise. The walker goes down, right, up, left.", |case| {
                case.answers(other(case, 2))
            }),
        Part::new("step", "down|right|up|left ROW=1 COL=2", steps, step)
            .mistake(
                "Up and down are swapped. Row 0 is at the top, so going down adds 1.",
                |case| match case.word(0) {
                    "down" if case.number(1) == 0 => case.underflowed(),
                    "down" | "up" => case.answers(&case.args.replace(case.word(0), other(case, 2))),
                    _ => case.right(),
                },
            )
            .mistake(
                "You subtract in a direction that only adds. On row or column 0 that \
                 underflows, even if the result is not used.",
                |case| case.right() || (case.underflowed() && case.number(1) * case.number(2) == 0),
            ),
    ]
}

/// The direction that is `turns` after the case's own.
fn other(case: &Case, turns: usize) -> &'static str {
    let index = DIRECTIONS.iter().position(|&name| name == case.word(0));
    DIRECTIONS[(index.expect("a direction") + turns) % 4]
}

fn steps() -> Vec<String> {
    let mut cases = Vec::new();
    for (row, col) in cells(&ch3::initi_board(21, 21)) {
        let allowed = [true, true, row > 0, col > 0];
        let names = DIRECTIONS.iter().zip(allowed).filter(|(_, allowed)| *allowed);
        cases.extend(names.map(|(name, _)| format!("{name} {row} {col}")));
    }
    cases
}
