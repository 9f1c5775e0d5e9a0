//! Step 2.1.

use super::prelude::*;
use crate::ch2 as exercise;

pub fn parts() -> Vec<Part> {
    let walls = probe!(|args| {
        let frame: Matrix = exercise::walls(args.number(1..=30)?);
        Ok(matrix_text(&frame))
    });
    vec![
        Part::new("walls", "N=3", || (1..=30).map(|n| n.to_string()).collect(), walls)
            .mistake(
                "You have built a left wall too. The frame has `n + 1` columns, and column \
                 0 is part of the matrix.",
                |case| {
                    let walled = |row: &Vec<u32>| [&[ch2::WALL], &row[..]].concat();
                    case.yours()
                        == matrix_text(
                            &ch2::walls(case.number(0)).iter().map(walled).collect::<Matrix>(),
                        )
                },
            )
            .mistake(
                "Your frame has room only up to a fixed size, as the textbook's has. Work \
                 both lengths out from `n`.",
                |case| case.right() || (case.number(0) > 8 && case.panicked("out of bounds")),
            )
            .mistake(
                "The right wall is missing from the middle rows. Each of them ends in \
                 `WALL`.",
                |case| {
                    let mut rows = case.yours().lines().skip(1).take(case.number(0)).peekable();
                    case.yours().starts_with("   9")
                        && rows.peek().is_some()
                        && rows.all(|row| row.ends_with('0'))
                },
            ),
    ]
}
