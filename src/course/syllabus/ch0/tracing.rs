//! Step 0.11.

use super::shared::*;
use crate::ch0 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let digits = probe!(|args| {
        let count: usize = exercise::digits(args.number(0..=usize::MAX)?);
        Ok(count.into())
    });
    vec![
        Part::new("digits", NUMBER, || listed(0..=10_000), digits)
            .mistake("stops_at_ten", |case| case.right() != case.word(0).starts_with("10"))
            .mistake("zero_has_no_digit", |case| case.right() != (case.number(0) == 0))
            .mistake("one_digit_more", |case| {
                case.right() || case.says(ch0::digits(case.number(0)) + 1)
            })
            .mistake("stops_at_two", |case| case.says(ch0::digits(case.number(0)).min(2))),
    ]
}
