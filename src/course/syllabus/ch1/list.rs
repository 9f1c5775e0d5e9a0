//! Step 1.2.

use crate::ch1 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let list = probe!(|args| {
        let text: String = exercise::list(&args.board()?);
        Ok(text.into())
    });
    vec![
        Part::new("list", &[Param::Board], boards, list)
            .mistake("prints_the_board", prints_its_picture)
            .mistake("no_last_line_end", lacks_the_last_line_end)
            .mistake("shows_indices", |case| {
                let lower = |symbol: char| {
                    let digit =
                        symbol.to_digit(10).and_then(|digit| char::from_digit(digit - 1, 10));
                    digit.unwrap_or(symbol)
                };
                case.says(String::from_iter(ch1::list(&case.board()).chars().map(lower)))
            })
            .mistake("keyboard_lines", |case| {
                is_mended_by(case, |text| {
                    text.replace('|', "│").replace('-', "─").replace('+', "┼")
                })
            })
            .mistake("space_ends_a_row", |case| {
                is_mended_by(case, |text| text.replace(" \n", "\n"))
            })
            .mistake("rule_under_the_last_row", |case| {
                case.yours().text().strip_suffix("───┼───┼───\n") == Some(case.expected().text())
            })
            .mistake("rules_misplaced", |case| {
                let rows = |picture: &Value| picture.text().replace("───┼───┼───\n", "");
                rows(case.yours()) == rows(case.expected())
            })
            .mistake("wrong_numbers", |case| {
                let frame = |picture: &Value| picture.text().replace(char::is_numeric, "#");
                case.board() != ch1::init()
                    || (!case.right() && frame(case.yours()) == frame(case.expected()))
            })
            .mistake("shows_the_word", |case| case.right() || case.yours().text().contains("mark"))
            .mistake("shows_the_option", |case| {
                case.right() || case.yours().text().contains("Some(")
            }),
    ]
}
