//! Step 1.4.

use crate::ch1 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let place = probe!(|args| {
        let mut board = args.board()?;
        let result: Result<(), PlaceError> =
            exercise::place(&mut board, args.number(0..=usize::MAX)?, args.mark()?);
        Ok(record!(moved { result: result.map_err(Value::variant), board }).into())
    });
    vec![
        Part::new("place", &[Param::Board, Param::Number("cell", 5), Param::Mark], cases, place)
            .mistake("cell_zero_underflows", |case| match case.number(1) {
                0 => case.underflowed(),
                cell => case.right() || cell > 9,
            })
            .mistake("indexes_past_the_end", |case| {
                case.right() || (case.number(1) > 9 && case.panicked("out of bounds"))
            })
            .mistake("number_as_index", |case| {
                let cell = case.number(1);
                !(1..=8).contains(&cell)
                    || case.answers(&format!("{} {} {}", case.word(0), cell + 1, case.word(2)))
            })
            .mistake("refuses_an_end", |case| {
                case.right()
                    || (matches!(case.number(1), 1 | 9) && refuses(case.yours(), "NoSuchCell"))
            })
            .mistake("writes_over_a_mark", writes_over_a_mark)
            .mistake("taken_for_free", |case| match case.number(1) {
                cell @ 1..=9 if case.board()[cell - 1].is_none() => refuses(case.yours(), "Taken"),
                1..=9 => case.yours()["result"].is("Ok"),
                _ => case.right(),
            }),
    ]
}

fn cases() -> Vec<String> {
    let mut cases = Vec::new();
    for board in positions() {
        let (text, mark) = (board_text(board), ch1::turn(board));
        for cell in 0..=10 {
            cases.push(format!("{text} {cell} {mark}"));
        }
        if board.moves().len() >= 8 {
            for cell in [1, 5, 9, 11, 261, usize::MAX] {
                cases.push(format!("{text} {cell} {}", mark.other()));
            }
        }
    }
    cases
}
