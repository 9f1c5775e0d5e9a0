//! Step 0.19.

use super::shared::*;
use crate::ch0 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let index_of = probe!(|args| {
        let index: Result<usize, PlaceError> = exercise::index_of(args.number(0..=usize::MAX)?);
        Ok(index.map_err(Value::variant).into())
    });
    vec![
        Part::new("index_of", CELL, || listed(0..=100), index_of)
            .mistake("cell_zero_underflows", |case| case.right() || case.underflowed())
            .mistake("returns_the_cell", |case| {
                case.expected().is("Err") || case.yours().numbers() == [case.number(0) as i128]
            })
            .mistake("refuses_an_end", |case| {
                case.right() || (matches!(case.number(0), 1 | 9) && case.yours().is("Err"))
            })
            .mistake("never_refuses", |case| match case.number(0) {
                1..=9 => case.right(),
                _ => !case.yours().is("Err"),
            })
            .mistake("accepts_past_nine", |case| {
                case.right() || (case.number(0) > 9 && case.yours().is("Ok"))
            }),
    ]
}
