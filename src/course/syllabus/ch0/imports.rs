//! Step 0.15.

use crate::ch0 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let mark_of_move = probe!(|args| {
        let mark: Mark = exercise::mark_of_move(args.number(1..=9)?);
        Ok(mark.into())
    });
    vec![
        Part::new("mark_of_move", &[Param::Number("number", 4)], || up_to(9), mark_of_move)
            .mistake("o_starts", |case| case.says(ch0::mark_of_move(case.number(0)).other()))
            .mistake("divides", |case| {
                case.says(if case.number(0) / 2 == 1 { Mark::X } else { Mark::O })
            }),
    ]
}
