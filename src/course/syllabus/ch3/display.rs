//! Step 3.3.

use crate::ch3 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let display = probe!(|args| {
        let grid = args.grid()?;
        let (x, o) = match args.word() {
            "letters" => ('X', 'O'),
            "stones" => ('●', '○'),
            _ => ('#', '*'),
        };
        Ok(exercise::display_board(&grid, x, o).to_string().into())
    });
    vec![
        Part::new(
            "display_board",
            &[Param::Grid, Param::Choice(&["tutorial", "letters", "stones"])],
            cases,
            display,
        )
        .needs(&["impl fmt::Display", "fn fmt("])
        .mistake("prints_the_grid", prints_its_picture)
        .mistake("rule_counts_rows", |case| {
            let rule = |count| vec!["---"; count].join("|") + "\n";
            let (rows, cols) = (case.grid().rows(), case.grid().cols());
            case.says(case.expected().text().replace(&rule(cols), &rule(rows)))
        })
        .mistake("swapped", is_right_on_squares)
        .mistake("rule_under_the_last_row", |case| {
            let extra = case.yours().text().strip_prefix(case.expected().text());
            extra.is_some_and(|extra| extra.starts_with("---"))
        })
        .mistake("bar_ends_a_row", |case| is_mended_by(case, |text| text.replace("|\n", "\n")))
        .mistake("counts_bytes", |case| {
            case.right()
                || (case.word(1) == "stones"
                    && is_mended_by(case, |text| text.replace("-----", "---")))
        })
        .mistake("fixed_symbols", |case| {
            let fixed = |style| case.answers(&format!("{} {style}", case.word(0)));
            fixed("tutorial") || fixed("letters")
        })
        .mistake("wrong_rules", |case| {
            let yours = case.yours().text().lines();
            let right = case.expected().text().lines();
            let has_cells = |line: &&str| !line.contains("--");
            (case.right() || yours.clone().ne(right.clone()))
                && yours.filter(has_cells).eq(right.filter(has_cells))
        }),
    ]
}

fn cases() -> Vec<String> {
    let mut dice = Dice::new(33);
    let mut cases = Vec::new();
    for size in grid_sizes(2, 20) {
        for &(percent, style) in
            &[(0, "tutorial"), (100, "tutorial"), (60, "letters"), (60, "stones")]
        {
            cases.push(format!("{} {style}", grid_text(&scatter(size, percent, &mut dice))));
        }
        if size == (3, 3) {
            cases.extend(combined(&boards(), " ", &["tutorial"]));
        }
    }
    cases
}
