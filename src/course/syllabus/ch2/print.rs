//! Step 2.4.

use crate::ch2 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let width = probe!(|args| {
        let width: usize = exercise::column_width(args.number(0..=u32::MAX as usize)? as u32);
        Ok(width.into())
    });
    let spiral = probe!(|args| {
        let text: String = exercise::print(&ch2::rectangle(args.spiral(99)?));
        Ok(text.into())
    });
    let rows = probe!(|args| {
        let text: String = exercise::print(&args.matrix()?);
        Ok(text.into())
    });
    vec![
        Part::new("column_width", &[Param::Number("largest", 100)], largests, width)
            .mistake("narrower_than_three", |case| case.says(case.args.len() + 1))
            .mistake("no_gap", |case| case.says(case.args.len().max(3)))
            .mistake("at_most_three", |case| case.says((case.args.len() + 1).min(3)))
            .mistake("at_least_four", |case| case.says(case.args.len().max(3) + 1))
            .mistake("adds_three", |case| case.says(case.args.len() + 3)),
        Part::new(
            "print",
            &[Param::Size("4")],
            || [all_sizes(), listed(&["60x2", "99x2"])].concat(),
            spiral,
        )
        .mistake("always_three_wide", |case| {
            let (rows, cols) = case.size();
            let numbers = ch2::rectangle(Spiral { rows, cols, clockwise: false }).concat();
            let narrow = join(numbers.iter().map(|number| format!("{number:>3}")), "");
            case.yours().text().replace('\n', "") == narrow && (case.right() || rows * cols >= 100)
        })
        .mistake("no_last_line_end", lacks_the_last_line_end)
        .mistake("aligned_left", |case| {
            let Value::Text(right) = case.expected() else { return false };
            let width = ch2::column_width((case.size().0 * case.size().1) as u32);
            let row = |line: &str| {
                join(line.split_whitespace().map(|number| format!("{number:width$}")), "") + "\n"
            };
            case.says(join(right.lines().map(row), ""))
        })
        .mistake("only_squares", |case| {
            case.right() == (case.size().0 == case.size().1) && !case.timed_out()
        })
        .diagnosis(width_from),
        Part::new("print", &[Param::Words("rows", "[7,1200][35,4]")], matrices, rows)
            .diagnosis(width_from),
    ]
}

/// Finds the number that the learner's width comes from, if that is not the largest.
fn width_from(cases: &[Case]) -> Option<Record> {
    type Pick = fn(matrix: &[Vec<u32>], row: &[u32], number: u32) -> u32;
    fn largest(row: &[u32]) -> u32 {
        row.iter().copied().max().unwrap_or(0)
    }
    let picks: [(&str, Pick); 5] = [
        ("width_of_each_number", |_, _, number| number),
        ("width_of_each_row", |_, row, _| largest(row)),
        ("width_from_the_count", |matrix, row, _| (matrix.len() * row.len()) as u32),
        ("width_from_the_first_row", |matrix, _, _| largest(&matrix[0])),
        ("width_from_the_greatest_row", |matrix, _, _| {
            matrix.iter().max().map_or(0, |row| largest(row))
        }),
    ];
    let fits = |case: &Case, pick: Pick| {
        let numbers = |line: &str| Vec::from_iter(line.split_whitespace().flat_map(str::parse));
        let matrix = Vec::from_iter(case.expected().text().lines().map(numbers));
        let line = |row: &Vec<u32>| {
            let cell =
                |&number| format!("{number:>0$}", ch2::column_width(pick(&matrix, row, number)));
            join(row.iter().map(cell), "") + "\n"
        };
        case.says(join(matrix.iter().map(line), ""))
    };
    let (name, _) = picks.iter().find(|(_, pick)| cases.iter().all(|case| fits(case, *pick)))?;
    Some(Record::new(name))
}

fn largests() -> Vec<String> {
    let mut numbers = Vec::new();
    for power in 0..10 {
        numbers.push(10_u32.pow(power) - 1);
        numbers.push(10_u32.pow(power));
    }
    numbers.push(u32::MAX);
    listed(&numbers)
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
