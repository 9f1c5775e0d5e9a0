//! Step 2.3.

use super::walk::*;
use crate::ch2 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let fill = probe!(|args| Ok(Value::Matrix(exercise::fill(args.number(1..=30)?))));
    vec![
        Part::new("fill", &[Param::Number("n", 4)], || up_to(30), fill)
            .mistake("no_last_number", |case| {
                let n = case.number(0);
                let mut matrix = ch2::fill(n);
                matrix.iter_mut().flatten().for_each(|number| *number %= (n * n) as u32);
                (case.right() && (n == 1 || n.is_multiple_of(2)))
                    || case.says(Value::Matrix(matrix))
            })
            .mistake("runs_clockwise", |case| {
                let (rows, cols) = case.size();
                case.says(Value::Matrix(ch2::rectangle(Spiral { rows, cols, clockwise: true })))
            })
            .mistake("walls_still_on", |case| {
                let is_inner = |row: &&Vec<u32>| row.iter().any(|&number| number != ch2::WALL);
                let inner = case.yours().rows().iter().filter(is_inner);
                let bare = inner.map(|row| match row.split_at_checked(case.number(0)) {
                    Some((numbers, [ch2::WALL])) => numbers,
                    _ => row,
                });
                !case.right() && bare.eq(case.expected().rows())
            })
            .mistake("walks_on", |case| match case.number(0) {
                1 => case.underflowed(),
                _ => case.right() || case.timed_out(),
            })
            .mistake("starts_one_lower", |case| match case.number(0) {
                1 => case.underflowed(),
                2 => case.says(Value::Matrix(vec![vec![4, 3], vec![1, 2]])),
                _ => !case.right(),
            })
            .mistake("stops_early", stops_early)
            .mistake("skips_numbers", skips_numbers)
            .mistake("counts_one_behind", counts_one_behind)
            .mistake("walks_over_numbers", walks_over_numbers),
    ]
}
