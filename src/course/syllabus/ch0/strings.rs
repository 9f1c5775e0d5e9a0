//! Step 0.18.

use crate::ch0 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let divider = probe!(|args| {
        let line: String = exercise::divider(args.number(1..=19)?);
        Ok(line.into())
    });
    vec![
        Part::new("divider", &[Param::Number("cols", 3)], || up_to(19), divider)
            .mistake("prints_the_line", prints_its_picture)
            .mistake("plus_at_an_end", |case| {
                is_mended_by(case, |text| text.trim_matches('+').into())
            })
            .mistake("one_column_more", |case| {
                is_mended_by(case, |text| text.replacen("---+", "", 1))
            })
            .mistake("one_column_fewer", |case| {
                case.returned() && case.yours().text().matches("---").count() == case.number(0) - 1
            })
            .mistake("no_plus", |case| case.says("---".repeat(case.number(0))))
            .mistake("has_a_line_end", |case| is_mended_by(case, |text| text.replace('\n', ""))),
    ]
}
