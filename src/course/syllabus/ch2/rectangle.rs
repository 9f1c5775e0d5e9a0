//! Step 2.5.

use super::walk::*;
use crate::ch2 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let rectangle = probe!(|args| Ok(Value::Matrix(exercise::rectangle(args.spiral(30)?))));
    vec![
        Part::new("rectangle", &[Param::Size("3x5"), WAY], cases, rectangle)
            .mistake("sides_swapped", |case| {
                let (rows, cols) = case.size();
                let turned = |way| case.answers(&format!("{cols}x{rows} {way}"));
                match rows == cols {
                    true => case.right(),
                    false => turned("cw") || turned("ccw") || case.panicked("out of bounds"),
                }
            })
            .mistake("one_way_round", |case| case.answers(&format!("{} ccw", case.word(0))))
            .mistake("one_way_round", |case| case.answers(&format!("{} cw", case.word(0))))
            .mistake("thin_ring_twice", |case| {
                let (rows, cols) = case.size();
                let largest = case.yours().numbers().into_iter().max();
                case.right() || (rows.min(cols) % 2 == 1 && largest > Some((rows * cols) as i128))
            })
            .mistake("steps_off_the_edge", |case| case.right() || case.underflowed())
            .mistake("stops_early", stops_early)
            .mistake("skips_numbers", skips_numbers)
            .mistake("counts_one_behind", counts_one_behind)
            .mistake("walks_over_numbers", walks_over_numbers)
            .mistake("no_fifth_direction", |case| match has_an_inner_ring(case) {
                true => case.panicked("the len is 4 but the index is 4"),
                false => case.right(),
            })
            .mistake("hangs_on_one_cell", |case| case.size() == (1, 1) && case.timed_out()),
    ]
}

fn cases() -> Vec<String> {
    combined(&all_sizes(), " ", &["ccw", "cw"])
}
