//! Step 3.3.

use super::prelude::*;
use crate::ch3 as exercise;

pub fn parts() -> Vec<Part> {
    let display = probe!(|args| {
        let grid = args.grid()?;
        let (x, o) = if args.word() == "letters" { ('X', 'O') } else { ('#', '*') };
        Ok(exercise::display_board(&grid, x, o).to_string())
    });
    vec![
        Part::new("display_board", "GRID tutorial|letters", cases, display)
            .glossary(&[("tutorial", "'#' and '*'"), ("letters", "'X' and 'O'")])
            .needs(&["impl fmt::Display", "fn fmt("])
            .mistake(
                "You print the grid. Write it to `f`, with `write!(f, ...)`.",
                prints_its_picture,
            )
            .mistake(SWAPPED, is_right_on_squares)
            .mistake("There is a rule under the last row. Rules go only between rows.", |case| {
                case.yours()
                    .strip_prefix(case.expected())
                    .is_some_and(|extra| extra.starts_with("---"))
            })
            .mistake("There is a `|` after the last cell. Bars go only between cells.", |case| {
                !case.right() && case.yours().replace("|\n", "\n") == case.expected()
            })
            .mistake(
                "You always draw the same two symbols. Use the `x` and `o` that you are given.",
                |case| {
                    let fixed = |style| case.answers(&format!("{} {style}", case.word(0)));
                    fixed("tutorial") || fixed("letters")
                },
            ),
    ]
}

fn cases() -> Vec<String> {
    let mut dice = Dice::new(33);
    let mut cases = Vec::new();
    for size in grid_sizes(2, 20) {
        let grids = [0, 100, 60].map(|percent| grid_text(&scatter(size, percent, &mut dice)));
        cases.extend(
            grids
                .iter()
                .zip(["tutorial", "tutorial", "letters"])
                .map(|(grid, style)| format!("{grid} {style}")),
        );
        if size == (3, 3) {
            cases.extend(boards().iter().map(|board| format!("{board} tutorial")));
        }
    }
    cases
}
