//! Step 7.7. A macro is expanded when the probe is compiled, so each board is written out here.

use crate::ch7 as exercise;
use crate::course::syllabus::prelude::*;

const SLOTS: [&str; 4] = ["x", "o", "free", "expression"];
const SHAPES: [&str; 6] = ["single", "row", "column", "wide", "tall", "comma"];

/// A probe that imports the exercise's macros.
macro_rules! with_macros {
    (|$args:ident| $body:expr) => {
        probe!(|$args| {
            #[allow(unused_imports)]
            use exercise::*;
            Ok($body.into())
        })
    };
}

pub fn parts() -> Vec<Part> {
    let slot = with_macros!(|args| {
        let slot: Option<Mark> = match args.word() {
            "x" => slot!(X),
            "o" => slot!(O),
            "free" => slot!(_),
            _ => slot!((Some(Mark::X.other()))),
        };
        slot
    });
    let shapes = with_macros!(|args| {
        let grid: Grid = match args.word() {
            "single" => board![[X]],
            "row" => board![[X _ O _]],
            "column" => board![[_], [O], [X]],
            "wide" => board![[X O _], [_ X O]],
            "tall" => board![[X _], [_ _], [O X], [_ O]],
            _ => board![[X O], [_ X],],
        };
        grid
    });
    let computed = with_macros!(|args| {
        let cells = args.board()?;
        let calls = std::cell::Cell::new(0_usize);
        let at = |index: usize| {
            calls.set(calls.get() + 1);
            cells[index]
        };
        let grid: Grid =
            board![[(at(0))(at(1))(at(2))], [(at(3))(at(4))(at(5))], [(at(6))(at(7))(at(8))]];
        record!(computed { calls: calls.get(), grid })
    });
    // The caller imports none of the macros, and has its own use for every short name. In its
    // `Mark`, X and O have changed places, and its `slot!` leaves every cell free.
    let elsewhere = probe!(|_| {
        #[allow(unused)]
        let grid: arraycade::ch3::Grid = {
            mod ch1 {}
            mod ch3 {}
            struct Grid;
            struct Mark;
            impl Mark {
                const X: arraycade::ch1::Mark = arraycade::ch1::Mark::O;
                const O: arraycade::ch1::Mark = arraycade::ch1::Mark::X;
            }
            macro_rules! slot {
                ($($cell:tt)*) => {
                    None::<arraycade::ch1::Mark>
                };
            }
            exercise::board![[X O _]]
        };
        Ok(grid.into())
    });
    vec![
        Part::new("slot!", &[Param::Choice(&SLOTS)], || listed(&SLOTS), slot)
            .mistake("wrong_slot", Case::returned),
        Part::new("board!", &[Param::Choice(&SHAPES)], || listed(&SHAPES), shapes)
            .mistake("out_of_bounds", |case| case.right() || case.panicked("out of bounds")),
        Part::new("board!", &[Param::Board], boards, computed)
            .mistake("runs_twice", |case| case.yours()["grid"] == case.expected()["grid"]),
        Part::new("board!", &[Param::Choice(&["elsewhere"])], || listed(&["elsewhere"]), elsewhere)
            .mistake("plain_slot", |case| case.says(ch3::initi_board(1, 3)))
            .mistake("short_path", Case::returned),
    ]
}
