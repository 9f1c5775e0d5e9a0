//! Step 1.2.

use super::prelude::*;
use crate::ch1 as exercise;

pub fn parts() -> Vec<Part> {
    let list = probe!(|args| {
        let text: String = exercise::list(&args.board()?);
        Ok(text)
    });
    vec![
        Part::new("list", "BOARD", boards, list)
            .mistake(
                "You print the board. Build it in a `String`, and return that.",
                prints_its_picture,
            )
            .mistake("The last line needs its `\\n` too.", |case| {
                case.yours() == case.expected().trim_end() && !case.right()
            })
            .mistake("A free cell shows its index. Show its number, which is one more.", |case| {
                let lower = |symbol: char| {
                    symbol
                        .to_digit(10)
                        .and_then(|digit| char::from_digit(digit - 1, 10))
                        .unwrap_or(symbol)
                };
                ch1::list(&case.board()).chars().map(lower).eq(case.yours().chars())
            })
            .mistake(
                "You draw with `|`, `-` or `+`. Copy the box-drawing characters from the starter.",
                |case| {
                    !case.right()
                        && case.yours().replace('|', "│").replace('-', "─").replace('+', "┼")
                            == case.expected()
                },
            )
            .mistake("A row ends in a space for you. Leave that last space off.", |case| {
                !case.right() && case.yours().replace(" \n", "\n") == case.expected()
            })
            .mistake("There is a rule under the last row. Rules go only between rows.", |case| {
                case.yours().strip_suffix("───┼───┼───\n") == Some(case.expected())
            }),
    ]
}
