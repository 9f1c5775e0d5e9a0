//! Step 0.14.

use crate::ch0 as exercise;
use crate::course::syllabus::prelude::*;

const ENDINGS: [&str; 3] = ["win", "draw", "loss"];

pub fn parts() -> Vec<Part> {
    let points = probe!(|args| {
        let points: u32 = exercise::points(match args.word() {
            "win" => exercise::Ending::Win,
            "draw" => exercise::Ending::Draw,
            _ => exercise::Ending::Loss,
        });
        Ok(points.into())
    });
    vec![
        Part::new("points", &[Param::Choice(&ENDINGS)], || listed(&ENDINGS), points)
            .needs(&["enum Ending"])
            .mistake("always_the_first_arm", |case| case.says(3))
            .mistake("draw_as_loss", |case| case.right() || (case.args == "draw" && case.says(0)))
            .mistake("swaps_draw_and_loss", |case| match case.word(0) {
                "draw" => case.says(0),
                "loss" => case.says(1),
                _ => case.right(),
            })
            .mistake("returns_the_position", |case| {
                (0..3).any(|index| case.args == ENDINGS[index] && case.says(index))
            }),
    ]
}
