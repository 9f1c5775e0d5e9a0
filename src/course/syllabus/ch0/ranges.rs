//! Step 0.9.

use super::shared::*;
use crate::ch0 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let spiral_sum = probe!(|args| {
        let sum: usize = exercise::spiral_sum(args.number(1..=100)?);
        Ok(sum.into())
    });
    vec![
        Part::new("spiral_sum", SIDE, || up_to(100), spiral_sum)
            .mistake("leaves_out_the_last", |case| {
                case.says(ch0::spiral_sum(case.number(0)) - case.number(0).pow(2))
            })
            .mistake("stops_at_the_side", |case| {
                case.says(case.number(0) * (case.number(0) + 1) / 2)
            })
            .mistake("does_not_add", |case| case.says(case.number(0).pow(2)))
            .mistake("stays_zero", |case| case.says(0))
            .mistake("one_too_large", |case| case.says(ch0::spiral_sum(case.number(0)) + 1)),
    ]
}
