//! Step 3.4.

use super::prelude::*;
use crate::ch3 as exercise;

pub fn parts() -> Vec<Part> {
    let parse = probe!(|args| {
        let line = args.rest().join(" ").replace(',', " ") + "\n";
        let spot: Result<exercise::Spot, MoveError> = line.parse();
        let spot: Result<(usize, usize), _> = spot.map(|spot| (spot.row, spot.col));
        Ok(match spot {
            Ok((row, col)) => format!("Ok(Spot {{ row: {row}, col: {col} }})"),
            Err(error) => format!("Err({error:?})"),
        })
    });
    let claim = probe!(|args| {
        let mut grid = args.grid()?;
        let spot =
            exercise::Spot { row: args.number(0..=usize::MAX)?, col: args.number(0..=usize::MAX)? };
        let result: Result<(), MoveError> = exercise::claim(&mut grid, spot, args.mark()?);
        Ok(format!("{result:?}, leaving {}", grid_text(&grid)))
    });
    let playermove = probe!(|args| {
        let mut grid = args.grid()?;
        let phrases =
            ["type two numbers, such as 2 3.", "that is off the board", "that cell is taken"];
        let events = converse(args, &phrases, &mut |input, output| {
            let moved: bool = exercise::playermove(input, output, &mut grid)?;
            Ok(Box::new(moved))
        });
        Ok(if events == ENDLESS {
            events
        } else {
            format!("{events}\nleaves {}", grid_text(&grid))
        })
    });
    vec![
        Part::new("from_str", "TEXT...=2,3", texts, parse)
            .needs(&["struct Spot", "impl FromStr"])
            .mistake(
                "You ignore what follows the second number. Exactly two words are allowed.",
                |case| {
                    case.right()
                        || (case.yours().starts_with("Ok")
                            && case.args.split(',').filter(|word| !word.is_empty()).count() > 2)
                },
            ),
        Part::new("claim", "GRID ROW=2 COL=3 MARK", claims, claim)
            .counts_from_one()
            .mistake("Row or column 0 underflows. Refuse it before you subtract 1.", |case| {
                case.right() || (case.underflowed() && case.number(1).min(case.number(2)) == 0)
            })
            .mistake(SWAPPED, is_right_on_squares),
        Part::new("playermove", "GRID INPUT...", scripts, playermove)
            .counts_from_one()
            .mistake(READS_PAST_THE_END, reads_past_the_end)
            .mistake(PRINTS_TO_THE_SCREEN, prints_to_the_screen)
            .mistake(SAYS_TOO_MUCH, says_too_much),
    ]
}

fn texts() -> Vec<String> {
    listed(&[
        "2,3",
        "3,2",
        "0,0",
        "15,20",
        "300,7",
        ",2,,,3,",
        ",",
        "2",
        "23",
        "a,3",
        "2,b",
        "2,3,4",
        "2,3,x",
        "-1,2",
        "1.5,2",
        "2,99999999999999999999999",
        "二,三",
    ])
}

fn claims() -> Vec<String> {
    let mut dice = Dice::new(34);
    let mut cases = Vec::new();
    for size in grid_sizes(2, 6).chain([(12, 15)]) {
        for (percent, mark) in [(0, "X"), (60, "O"), (100, "X")] {
            let grid = grid_text(&scatter(size, percent, &mut dice));
            let spots = cells(&ch3::initi_board(size.0 + 2, size.1 + 2))
                .chain([(usize::MAX, 1), (1, usize::MAX)]);
            cases.extend(spots.map(|(row, col)| format!("{grid} {row} {col} {mark}")));
        }
    }
    cases
}

fn scripts() -> Vec<String> {
    let lines = ["2,3", "3,5", "1,1", "1,2", "4,1", "0,2", "1,6", "5", "a,b", ","];
    let mut scripts = listed(&["eof"]);
    scripts.extend(listed(&lines));
    scripts
        .extend(lines.iter().flat_map(|first| lines.map(|second| format!("{first} {second} 2,2"))));
    scripts.iter().map(|script| format!("XO.../...../..... {script}")).collect()
}
