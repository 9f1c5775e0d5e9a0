//! Step 2.6.

use crate::ch2 as exercise;
use crate::course::syllabus::prelude::*;

const BILLION: usize = 1_000_000_000;
const PARAMS: &[Param] =
    &[Param::Size("5x5"), WAY, Param::Number("row", 1), Param::Number("col", 2)];

pub fn parts() -> Vec<Part> {
    let formula = probe!(|args| {
        let spiral = args.spiral(1_000_000_000)?;
        let (row, col) = (args.number(0..=spiral.rows - 1)?, args.number(0..=spiral.cols - 1)?);
        let number: u64 = exercise::formula(spiral, row, col);
        Ok(number.into())
    });
    vec![
        Part::new("formula", PARAMS, cases, formula)
            .mistake("starts_at_zero", |case| {
                case.expected().number().is_some_and(|number| case.says(number - 1))
            })
            .mistake("costs_too_much", |case| {
                let costly = case.timed_out() || case.answer.result == Err(Crash::OutOfMemory);
                case.right() || (costly && is_huge(case))
            })
            .mistake("thirty_two_bits", |case| case.right() || is_huge(case))
            .mistake("one_way_round", |case| case.answers(&case.args.replace(" cw", " ccw")))
            .mistake("only_counter_clockwise", |case| {
                case.right() || (case.word(1) == "cw" && !case.answer.is_fatal())
            })
            .mistake("no_outer_cells", |case| {
                let ((rows, cols), ring) = (case.size(), ring(case));
                is_off_by(case, -2 * ring * (rows as i128 + cols as i128 - 2 * ring))
            })
            .mistake("corners_twice", |case| case.right() || is_off_by(case, 4))
            .mistake("adds_a_distance", |case| {
                let is_added = |word| is_off_by(case, 2 * (case.number(word) as i128 - ring(case)));
                case.right() || is_added(2) || is_added(3)
            })
            .condition("is_past_the_outer_ring", |case| !distances(case).contains(&0))
            .condition("is_on_a_top_side", |case| is_on_side(case, 0))
            .condition("is_on_a_bottom_side", |case| is_on_side(case, 1))
            .condition("is_on_a_left_side", |case| is_on_side(case, 2))
            .condition("is_on_a_right_side", |case| is_on_side(case, 3)),
    ]
}

/// How far the cell is from the top, the bottom, the left and the right.
fn distances(case: &Case) -> [usize; 4] {
    let ((rows, cols), row, col) = (case.size(), case.number(2), case.number(3));
    [row, rows - 1 - row, col, cols - 1 - col]
}

fn ring(case: &Case) -> i128 {
    distances(case).into_iter().min().unwrap_or(0) as i128
}

fn is_off_by(case: &Case, error: i128) -> bool {
    case.expected().number().is_some_and(|number| case.says(number + error))
}

fn is_on_side(case: &Case, side: usize) -> bool {
    distances(case).into_iter().min() == Some(distances(case)[side])
}

fn is_huge(case: &Case) -> bool {
    let (rows, cols) = case.size();
    rows as u64 * cols as u64 > i32::MAX as u64
}

fn cases() -> Vec<String> {
    let mut cases = Vec::new();
    let mut add = |(rows, cols), (row, col)| {
        cases.push(format!("{rows}x{cols} ccw {row} {col}"));
        cases.push(format!("{rows}x{cols} cw {row} {col}"));
    };
    for size in sizes(20) {
        cells(&ch3::initi_board(size.0, size.1)).for_each(|cell| add(size, cell));
    }
    let mut dice = Dice::new(26);
    for size in
        [(1000, 999), (70_000, 70_000), (7, BILLION), (BILLION, BILLION - 1), (BILLION, BILLION)]
    {
        let (rows, cols) = size;
        for landmark in [(0, 1), (rows - 1, cols - 1), (rows / 2, cols / 2)] {
            add(size, landmark);
        }
        for _ in 0..200 {
            add(size, (dice.roll(rows), dice.roll(cols)));
        }
    }
    cases
}
