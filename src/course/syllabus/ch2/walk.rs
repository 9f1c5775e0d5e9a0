//! The mistakes of a walk, which steps 2.3 and 2.5 share.

use crate::course::syllabus::prelude::*;

/// The learner's numbers in the order of the right walk. Empty if the matrix has another shape.
fn walk(case: &Case) -> Vec<u32> {
    let [yours, right] = [case.yours(), case.expected()].map(Value::rows);
    if !yours.iter().map(Vec::len).eq(right.iter().map(Vec::len)) {
        return Vec::new();
    }
    let mut numbers = vec![0; case.size().0 * case.size().1];
    for (due, number) in right.concat().into_iter().zip(yours.concat()) {
        numbers[due as usize - 1] = number;
    }
    numbers
}

/// Whether the numbers rise from 1 by at most `leap` at a time, and the walk then ends in zeros.
fn rises_to_zeros(case: &Case, leap: u32) -> bool {
    let numbers = walk(case);
    let follows = |&a: &u32, &b: &u32| b == 0 || (a > 0 && b > a && b - a <= leap);
    matches!(numbers[..], [0] | [1, .., 0]) && numbers.is_sorted_by(follows)
}

pub fn stops_early(case: &Case) -> bool {
    case.right() || rises_to_zeros(case, 1)
}

/// Ask `stops_early` first. If that does not fit, some walk has a gap.
pub fn skips_numbers(case: &Case) -> bool {
    case.right() || rises_to_zeros(case, 2)
}

pub fn has_an_inner_ring(case: &Case) -> bool {
    case.size().0.min(case.size().1) > 2
}

/// A first number of 0 looks like an empty cell, so a walk that comes back to it may do anything.
pub fn counts_one_behind(case: &Case) -> bool {
    match &walk(case)[..] {
        _ if has_an_inner_ring(case) => !case.right(),
        [0 | 1, rest @ ..] => rest.iter().zip(1..).all(|(&number, due)| number == due),
        _ => false,
    }
}

pub fn walks_over_numbers(case: &Case) -> bool {
    match case.size() {
        (3, 3) => walk(case) == [9, 2, 3, 4, 5, 6, 7, 8, 0],
        _ => case.right() != has_an_inner_ring(case),
    }
}
