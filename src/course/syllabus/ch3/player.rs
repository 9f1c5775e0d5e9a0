//! Step 3.4.

use crate::ch3 as exercise;
use crate::course::syllabus::prelude::*;

const CLAIM: &[Param] =
    &[Param::Grid, Param::Number("row", 2), Param::Number("col", 3), Param::Mark];

pub fn parts() -> Vec<Part> {
    let parse = probe!(|args| {
        let line = args.rest().join(" ").replace(',', " ") + "\n";
        let spot: Result<exercise::Spot, MoveError> = line.parse();
        let spot: Result<(usize, usize), _> = spot.map(|spot| (spot.row, spot.col));
        Ok(spot.map(|(row, col)| record!(Spot { row, col })).map_err(Value::variant).into())
    });
    let claim = probe!(|args| {
        let mut grid = args.grid()?;
        let spot =
            exercise::Spot { row: args.number(0..=usize::MAX)?, col: args.number(0..=usize::MAX)? };
        let result: Result<(), MoveError> = exercise::claim(&mut grid, spot, args.mark()?);
        Ok(record!(moved { result: result.map_err(Value::variant), board: grid }).into())
    });
    let playermove = probe!(|args| {
        let mut grid = args.grid()?;
        let phrases =
            ["type two numbers, such as 2 3.", "that is off the board", "that cell is taken"];
        let mut events = converse(args, &phrases, &mut |input, output| {
            let moved: bool = exercise::playermove(input, output, &mut grid)?;
            Ok(moved.into())
        });
        if events != [Event::KeepsReading] {
            events.push(Event::Leaves(grid));
        }
        Ok(Value::Dialogue(events))
    });
    vec![
        Part::new("from_str", &[Param::Text("2,3")], texts, parse)
            .needs(&["struct Spot", "impl FromStr"])
            .mistake("splits_on_one_space", |case| case.right() || case.args.contains(",,"))
            .mistake("ignores_a_third_word", |case| {
                let words = case.args.split(',').filter(|word| !word.is_empty());
                case.right() || (case.yours().is("Ok") && words.count() > 2)
            }),
        Part::new("claim", CLAIM, claims, claim)
            .counts_from_one()
            .mistake("zero_underflows", |case| {
                case.right() || (case.underflowed() && case.number(1).min(case.number(2)) == 0)
            })
            .mistake("swapped", is_right_on_squares)
            .mistake("writes_over_a_mark", writes_over_a_mark)
            .mistake("refuses_the_last", |case| {
                let is_last = case.number(1) == case.size().0 || case.number(2) == case.size().1;
                case.right() || (is_last && refuses(case.yours(), "OffBoard"))
            })
            .mistake("spot_as_index", |case| {
                let (mut grid, row, col) = (case.grid(), case.number(1), case.number(2));
                if !(1..grid.rows()).contains(&row) || !(1..grid.cols()).contains(&col) {
                    return case.returned() || case.panicked("");
                }
                grid[(row, col)].get_or_insert(case.mark());
                case.yours()["board"] == grid.into()
            }),
        Part::new("playermove", &[Param::Grid, Param::Script], scripts, playermove)
            .counts_from_one()
            .mistake("reads_past_the_end", reads_past_the_end)
            .mistake("prints_to_the_screen", prints_to_the_screen)
            .mistake("says_too_much", says_too_much)
            .mistake("writes_no_error", |case| {
                let is_kept = |event: &&Event| !matches!(event, Event::Says(_));
                case.expected().events().iter().filter(is_kept).eq(case.yours().events())
            })
            .mistake("leaves_out_an_error", |case| {
                lacks_only(case, |event| matches!(event, Event::Says(_)))
            }),
    ]
}

/// Whether the dialogue is right, except that it may lack events of one kind.
pub fn lacks_only(case: &Case, is_of_the_kind: fn(&Event) -> bool) -> bool {
    let mut yours = case.yours().events().iter().peekable();
    let mut lacking = case.expected().events().iter().filter(|due| yours.next_if_eq(due).is_none());
    lacking.all(is_of_the_kind) && yours.next().is_none()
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
            for (row, col) in spots {
                cases.push(format!("{grid} {row} {col} {mark}"));
            }
        }
    }
    cases
}

fn scripts() -> Vec<String> {
    let lines = ["2,3", "3,5", "1,1", "1,2", "4,1", "0,2", "1,6", "5", "a,b", ","];
    let mut scripts = listed(&["eof"]);
    scripts.extend(listed(&lines));
    scripts.extend(combined(&combined(&lines, " ", &lines), " ", &["2,2"]));
    combined(&["XO.../...../....."], " ", &scripts)
}
