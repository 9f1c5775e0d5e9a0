//! Step 2.4.

use crate::ch2 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let width = probe!(|args| {
        let width: usize = exercise::column_width(args.number(0..=u32::MAX as usize)? as u32);
        Ok(width.into())
    });
    let spiral = probe!(|args| {
        let text: String = exercise::print(&ch2::rectangle(args.spiral(30)?));
        Ok(text.into())
    });
    let rows = probe!(|args| {
        let text: String = exercise::print(&args.matrix()?);
        Ok(text.into())
    });
    vec![
        Part::new("column_width", &[Param::Number("largest", 100)], largests, width)
            .mistake("narrower_than_three", |case| case.says(case.args.len() + 1))
            .mistake("no_gap", |case| case.says(case.args.len().max(3))),
        Part::new("print", &[Param::Size("4")], all_sizes, spiral)
            .mistake("always_three_wide", |case| {
                let (rows, cols) = case.size();
                let numbers = ch2::rectangle(Spiral { rows, cols, clockwise: false }).concat();
                let narrow = String::from_iter(numbers.iter().map(|number| format!("{number:>3}")));
                case.yours().text().replace('\n', "") == narrow
                    && (case.right() || rows * cols >= 100)
            })
            .mistake("no_last_line_end", lacks_the_last_line_end),
        Part::new("print", &[Param::Words("rows", "[7,1200][35,4]")], matrices, rows).mistake(
            "misses_the_largest",
            |case| {
                let digits = |value: &Value| value.text().replace([' ', '\n'], "");
                case.returned() && digits(case.yours()) == digits(case.expected())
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
