//! Step 0.8.

use super::shared::*;
use crate::ch0 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let one_mark = probe!(|args| {
        let board: [u32; 9] = exercise::one_mark(args.number(1..=9)?);
        Ok(board.to_vec().into())
    });
    vec![
        Part::new("one_mark", CELL, || up_to(9), one_mark)
            .mistake("number_as_index", |case| match case.number(0) {
                9 => case.panicked("out of bounds"),
                cell => case.answers(&(cell + 1).to_string()),
            })
            .mistake("all_zeros", |case| case.yours().numbers() == [0; 9])
            .mistake("adds_one", |case| match case.number(0) {
                8 | 9 => case.panicked("out of bounds"),
                cell => case.answers(&(cell + 2).to_string()),
            })
            .mistake("stores_the_cell", |case| {
                let times_cell = |item: &i128| item * case.number(0) as i128;
                case.expected().numbers().iter().map(times_cell).eq(case.yours().numbers())
            }),
    ]
}
