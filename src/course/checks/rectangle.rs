//! Step 2.5.

use super::prelude::*;
use crate::ch2 as exercise;

pub fn parts() -> Vec<Part> {
    let rectangle = probe!(|args| {
        let matrix: Matrix = exercise::rectangle(args.spiral(30)?);
        Ok(matrix_text(&matrix))
    });
    vec![
        Part::new("rectangle", "SIZE=3x5 ccw|cw", cases, rectangle)
            .glossary(WAYS)
            .mistake(
                "Rows and columns are swapped. The outer `Vec` has one entry for each row.",
                |case| {
                    let (rows, cols) = case.size();
                    let turned = ["cw", "ccw"]
                        .iter()
                        .any(|way| case.answers(&format!("{cols}x{rows} {way}")));
                    if rows == cols {
                        case.right()
                    } else {
                        turned || case.panicked("out of bounds")
                    }
                },
            )
            .mistake("You go the same way round whatever `clockwise` says.", |case| {
                case.answers(&format!("{} ccw", case.word(0)))
            })
            .mistake("You go the same way round whatever `clockwise` says.", |case| {
                case.answers(&format!("{} cw", case.word(0)))
            })
            .mistake(
                "A ring of one row or one column is walked twice, there and back. Stop once \
                 `rows * cols` is written.",
                |case| {
                    let (rows, cols) = case.size();
                    let too_large =
                        |word: &str| word.parse().is_ok_and(|number: usize| number > rows * cols);
                    case.right()
                        || (rows.min(cols) % 2 == 1
                            && case.yours().split_whitespace().any(too_large))
                },
            )
            .mistake(
                "A step off the top or the left edge underflows. `checked_add_signed` gives \
                 `None` there instead.",
                |case| case.right() || case.underflowed(),
            ),
    ]
}

fn cases() -> Vec<String> {
    sizes(20)
        .iter()
        .flat_map(|(rows, cols)| ["ccw", "cw"].map(|way| format!("{rows}x{cols} {way}")))
        .collect()
}
