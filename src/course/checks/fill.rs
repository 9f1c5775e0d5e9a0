//! Step 2.3.

use super::prelude::*;
use crate::ch2 as exercise;

pub fn parts() -> Vec<Part> {
    let fill = probe!(|args| {
        let matrix: Matrix = exercise::fill(args.number(1..=30)?);
        Ok(matrix_text(&matrix))
    });
    vec![
        Part::new("fill", "N=4", || (1..=30).map(|n| n.to_string()).collect(), fill)
            .mistake(
                "The last number, at the centre, is left out. The walk goes on until `n * \
                 n` is written.",
                |case| {
                    let n = case.number(0);
                    let without_last = case.expected().replace(&format!("{:>4}", n * n), "   0");
                    (case.right() && (n == 1 || n.is_multiple_of(2)))
                        || (!case.right() && case.yours() == without_last)
                },
            )
            .mistake("Your spiral runs the other way. The textbook's goes down first.", |case| {
                let (rows, cols) = case.size();
                case.yours() == matrix_text(&ch2::rectangle(Spiral { rows, cols, clockwise: true }))
            })
            .mistake("The walls are still on. Return the `n` by `n` matrix alone.", |case| {
                let inner: Vec<&str> = case
                    .yours()
                    .lines()
                    .skip(1)
                    .filter_map(|row| row.strip_suffix("   9"))
                    .collect();
                inner.get(..case.number(0)).is_some_and(|rows| rows.join("\n") == case.expected())
            })
            .mistake(
                "After the last number you still look for a way on, and there is none. Stop \
                 as soon as `n * n` is written.",
                |case| {
                    if case.number(0) == 1 {
                        case.underflowed()
                    } else {
                        case.right() || case.timed_out()
                    }
                },
            ),
    ]
}
