//! Step 4.2.

use super::prelude::*;
use crate::ch4 as exercise;
use crate::course::judge::{Ask, Halt};

pub fn parts() -> Vec<Part> {
    let threats = probe!(|args| {
        let cells: Vec<usize> = exercise::threats(&args.board()?, args.mark()?);
        Ok(format!("{cells:?}"))
    });
    let forks = probe!(|args| {
        let cells: Vec<usize> = exercise::forks(&args.board()?, args.mark()?);
        Ok(format!("{cells:?}"))
    });
    let unbeatable = probe!(|args| {
        let cell: Option<usize> = exercise::unbeatable(&args.board()?, args.mark()?);
        Ok(format!("{cell:?}"))
    });
    vec![
        Part::new("threats", "BOARD MARK", || with_each_mark(is_ongoing), threats)
            .mistake("You stop at the first threat. Collect them all.", |case| {
                case.says(Vec::from_iter(ch1::winning_cell(&case.board(), case.mark())))
            }),
        Part::new("forks", "BOARD MARK", || with_each_mark(is_ongoing), forks).mistake(
            "You count a move that wins at once as a fork. Leave those cells out.",
            |case| {
                let wins = ch4::threats(&case.board(), case.mark());
                let digits = |text: &str| -> Vec<usize> {
                    text.matches(char::is_numeric).filter_map(|digit| digit.parse().ok()).collect()
                };
                let others = digits(case.yours()).into_iter().filter(|cell| !wins.contains(cell));
                case.answer.result.is_ok() && others.eq(digits(case.expected()))
            },
        ),
        Part::new("unbeatable", "BOARD MARK", turns, unbeatable)
            .chooses()
            .rule(|args, yours| any_of(yours, &allowed(&args.board()?, args.mark()?)))
            .mistake(
                "You still take the centre before you win or block. Move that rule down.",
                |case| {
                    if case.board()[4].is_none() { case.says(Some(5)) } else { case.right() }
                },
            )
            .mistake("You block when you could win. Look for your own threats first.", |case| {
                let blocks = ch4::threats(&case.board(), case.mark().other());
                case.right() || blocks.iter().any(|&cell| case.says(Some(cell)))
            })
            .games(never_loses),
    ]
}

/// The wins if there are any; else the blocks; else the forks; else any free cell.
fn allowed(board: &Board, mark: Mark) -> Vec<usize> {
    let choices = [
        ch4::threats(board, mark),
        ch4::threats(board, mark.other()),
        ch4::forks(board, mark),
        board.moves(),
    ];
    choices.into_iter().find(|cells| !cells.is_empty()).unwrap_or_default()
}

/// Plays every game against the learner, on both sides, and stops at a move that loses.
fn never_loses(ask: &mut Ask) -> Result<(), Halt> {
    let start = ch1::init();
    let replies = |board: Board| board.moves().into_iter().map(move |cell| board.after(cell));
    let mut open: std::collections::VecDeque<Board> =
        [start].into_iter().chain(replies(start)).collect();
    while let Some(board) = open.pop_front() {
        let mark = ch1::turn(&board);
        let mut case = ask.call(format!("{} {mark}", board_text(&board)))?;
        let next = board.after(chosen_cell(case.yours())[0]);
        let is_safe = |&cell: &usize| value(&board.after(cell), 0) <= 0;
        if value(&next, 0) > 0 {
            let safe: Vec<usize> = board.moves().into_iter().filter(is_safe).collect();
            case.objection = any_of(case.yours(), &safe).err();
            let forks = ch4::forks(&next, mark.other());
            let fork = best_cells(&next, 0).into_iter().find(|cell| forks.contains(cell));
            let advice = fork.map(|cell| {
                format!(
                    "You allow a fork: {} answers with {cell}, and has two threats.",
                    mark.other()
                )
            });
            return Err(ask.fail(
                format!("can be beaten as {mark}. This is the move that loses"),
                case,
                advice,
            ));
        }
        if is_ongoing(&next) {
            open.extend(replies(next).filter(is_ongoing));
        }
    }
    Ok(())
}
