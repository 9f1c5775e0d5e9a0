//! Step 0.17.

use crate::ch0 as exercise;
use crate::course::syllabus::prelude::*;

const PARAMS: &[Param] = &[Param::Board, Param::Number("moves", 0), Param::Number("cell", 5)];

pub fn parts() -> Vec<Part> {
    let put_x = probe!(|args| {
        let mut board = args.board()?;
        let mut moves = args.number(0..=9)?;
        exercise::put_x(&mut board, &mut moves, args.number(1..=9)?);
        Ok(record!(counted { moves, board }).into())
    });
    vec![
        Part::new("put_x", PARAMS, cases, put_x)
            .mistake("number_as_index", |case| match case.number(2) {
                9 => case.panicked("out of bounds"),
                cell => case.yours()["board"] != case.expected()["board"] && cell < 9,
            })
            .mistake("board_stays", |case| case.yours()["board"] == case.board().into())
            .mistake("moves_stay", |case| case.yours()["moves"] == case.number(1).into())
            .mistake("moves_become_one", |case| case.yours()["moves"] == 1.into()),
    ]
}

/// Every move that X can make in a game.
fn cases() -> Vec<String> {
    let mut cases = Vec::new();
    for board in positions().filter(|board| is_ongoing(board) && ch1::turn(board) == Mark::X) {
        let free = board.moves();
        for cell in &free {
            cases.push(format!("{} {} {cell}", board_text(board), 9 - free.len()));
        }
    }
    cases
}
