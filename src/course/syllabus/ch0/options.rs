//! Step 0.16.

use crate::ch0 as exercise;
use crate::course::syllabus::prelude::*;

const CONTENTS: [&str; 3] = ["x", "o", "free"];

pub fn parts() -> Vec<Part> {
    let swap_mark = probe!(|args| {
        let content: Option<Mark> = exercise::swap_mark(match args.word() {
            "x" => Some(Mark::X),
            "o" => Some(Mark::O),
            _ => None,
        });
        Ok(content.into())
    });
    vec![
        Part::new("swap_mark", &[Param::Choice(&CONTENTS)], || listed(&CONTENTS), swap_mark)
            .mistake("fills_a_free_cell", |case| {
                case.right() || (case.args == "free" && case.returned())
            })
            .mistake("keeps_both_marks", |case| match case.word(0) {
                "x" => case.says(Some(Mark::X)),
                "o" => case.says(Some(Mark::O)),
                _ => case.right(),
            })
            .mistake("keeps_a_mark", |case| {
                case.right() || (case.args != "free" && case.yours().is("Some"))
            })
            .mistake("loses_a_mark", |case| case.right() || case.yours().is("None")),
    ]
}
