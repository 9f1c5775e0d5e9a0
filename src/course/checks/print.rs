//! Step 2.4.

use super::prelude::*;
use crate::ch2 as exercise;

pub fn parts() -> Vec<Part> {
    let width = probe!(|args| {
        let width: usize = exercise::column_width(args.number(0..=u32::MAX as usize)? as u32);
        Ok(width.to_string())
    });
    let spiral = probe!(|args| {
        let text: String = exercise::print(&ch2::rectangle(args.spiral(30)?));
        Ok(text)
    });
    let rows = probe!(|args| {
        let text = args.rest().join(",");
        let rows = text.strip_prefix('[').ok_or("rows are typed as [1,2][3,4]")?.split('[');
        let numbers = |row: &str| {
            row.split([',', ']']).filter(|word| !word.is_empty()).map(str::parse).collect()
        };
        let matrix: Result<Matrix, _> = rows.map(numbers).collect();
        let text: String = exercise::print(&matrix.map_err(|_| "rows hold whole numbers")?);
        Ok(text)
    });
    vec![
        Part::new("column_width", "LARGEST=100", largests, width)
            .mistake("A column is never narrower than 3, even for one digit.", |case| {
                case.says(case.args.len() + 1)
            })
            .mistake(
                "Your columns are just as wide as the digits, so numbers touch. Add 1 for \
                 the gap.",
                |case| case.says(case.args.len().max(3)),
            ),
        Part::new("print", "SIZE=4", all_sizes, spiral)
            .mistake(
                "Three columns are too few from 100 on, as in the textbook. Use \
                 `column_width`.",
                |case| {
                    let (rows, cols) = case.size();
                    let numbers = ch2::rectangle(Spiral { rows, cols, clockwise: false }).concat();
                    case.yours().replace('\n', "")
                        == numbers.iter().map(|number| format!("{number:>3}")).collect::<String>()
                        && (case.right() || rows * cols >= 100)
                },
            )
            .mistake("The last row needs its `\\n` too.", |case| {
                !case.right() && case.yours() == case.expected().trim_end()
            }),
        Part::new("print", "ROWS...=[7,1200][35,4]", matrices, rows).mistake(
            "You are right on every spiral, but not on other matrices. Find the largest \
             number by looking at them all.",
            |case| {
                case.answer.result.is_ok()
                    && case.yours().split_whitespace().collect::<String>()
                        == case.expected().split_whitespace().collect::<String>()
            },
        ),
    ]
}

fn largests() -> Vec<String> {
    let edges = (1..10).flat_map(|power| [10_u32.pow(power) - 1, 10_u32.pow(power)]);
    [0, 1].into_iter().chain(edges).chain([u32::MAX]).map(|number| number.to_string()).collect()
}

fn matrices() -> Vec<String> {
    listed(&[
        "[0]",
        "[100]",
        "[1000,2]",
        "[1][1000]",
        "[7,1200][35,4]",
        "[5,6][99999,7][8,9]",
        "[1,4294967295]",
    ])
}
