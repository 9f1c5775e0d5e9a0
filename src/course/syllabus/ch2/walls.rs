//! Step 2.1.

use crate::ch2 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let walls = probe!(|args| Ok(Value::Matrix(exercise::walls(args.number(1..=30)?))));
    vec![
        Part::new("walls", &[Param::Number("n", 3)], || up_to(30), walls)
            .mistake("left_wall", |case| {
                let walled = |row: &Vec<u32>| [&[ch2::WALL], &row[..]].concat();
                case.says(Value::Matrix(ch2::walls(case.number(0)).iter().map(walled).collect()))
            })
            .mistake("fixed_size", |case| {
                case.right() || (case.number(0) > 8 && case.panicked("out of bounds"))
            })
            .mistake("no_right_wall", |case| {
                let [top, rest @ ..] = case.yours().rows() else { return false };
                let mut middle = rest.iter().take(case.number(0));
                top.first() == Some(&ch2::WALL)
                    && !rest.is_empty()
                    && middle.all(|row| row.last() == Some(&0))
            })
            .mistake("row_n_is_a_wall", |case| {
                let row = case.yours().rows().get(case.number(0));
                row.is_some_and(|row| row.starts_with(&vec![ch2::WALL; case.number(0)]))
            })
            .mistake("open_top_or_bottom", |case| {
                let (n, yours) = (case.number(0), case.yours().rows());
                !case.right()
                    && yours.len() == n + 2
                    && yours[1..=n] == case.expected().rows()[1..=n]
            })
            .mistake("rows_too_long", |case| {
                let yours = case.yours().rows();
                !yours.is_empty() && yours.iter().all(|row| row.len() == case.number(0) + 2)
            }),
    ]
}
