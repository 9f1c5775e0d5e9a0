//! Step 4.3.

use super::prelude::*;
use crate::ch4 as exercise;

const SIGNS: &str = "The score is not negated for the other side. A position's value belongs to \
     whoever is to move there, so a move is worth minus the value of the next \
     position.";
const SLOW: &str = "You see who wins but not how soon, so a slow win looks as good as a win at \
     once. Count the free cells into the score.";

pub fn parts() -> Vec<Part> {
    let score = probe!(|args| {
        let value: i32 = exercise::value(&args.board()?);
        Ok(value.to_string())
    });
    let minimax = probe!(|args| {
        let cell: Option<usize> = exercise::minimax(&args.board()?);
        Ok(format!("{cell:?}"))
    });
    vec![
        Part::new("value", "BOARD", boards_fullest_first, score)
            .rule(|args, yours| {
                let expected = value(&args.board()?, 0).to_string();
                if yours == expected { Ok(()) } else { Err(expected) }
            })
            .mistake(SIGNS, |case| case.says(never_negated(&case.board())))
            .mistake(SIGNS, |case| {
                let board = case.board();
                case.says(value(&board, 0) * if ch1::turn(&board) == Mark::X { 1 } else { -1 })
            })
            .mistake(
                "A position in which every move loses is worth 0 for you. Start `best` \
                 below any score.",
                |case| case.says(never_below_zero(&case.board())),
            )
            .mistake(
                "A draw does not score 0 for you. It is no better for one side than for the other.",
                |case| match ch1::outcome(&case.board()) {
                    Outcome::Draw => case.answer.result.is_ok() && !case.right(),
                    Outcome::Won(_) => case.right(),
                    Outcome::Ongoing => case.right() || ch4::tree(&case.board()).draws > 0,
                },
            )
            .mistake(SLOW, |case| {
                let (board, yours) = (case.board(), case.yours().parse::<i32>());
                yours.is_ok_and(|yours| {
                    yours.signum() == value(&board, 0).signum()
                        && [0, 1, 10, 100].contains(&yours.unsigned_abs())
                })
            }),
        Part::new("minimax", "BOARD", boards_fullest_first, minimax)
            .chooses()
            .rule(|args, yours| any_of(yours, &best_cells(&args.board()?, 0)))
            .mistake(
                "You move in a game that is already won. Return `None` whenever the game is over.",
                |case| case.right() || !is_ongoing(&case.board()),
            )
            .mistake(SLOW, |case| case.right() || keeps_the_winner(case))
            .mistake(SIGNS, |case| {
                let board = case.board();
                let worst =
                    board.moves().into_iter().map(|cell| value(&board.after(cell), 0)).max();
                let is_x = ch1::turn(&board) == Mark::X;
                !is_ongoing(&board) || value_after(case) == worst || (is_x && case.right())
            }),
    ]
}

/// The value of the position that the learner's move leads to.
fn value_after(case: &Case) -> Option<i32> {
    let board = case.board();
    let cell = board.moves().into_iter().find(|&cell| case.says(Some(cell)))?;
    Some(value(&board.after(cell), 0))
}

fn keeps_the_winner(case: &Case) -> bool {
    value_after(case).is_some_and(|after| -after.signum() == value(&case.board(), 0).signum())
}

fn never_negated(board: &Board) -> i32 {
    let best = || board.moves().into_iter().map(|cell| never_negated(&board.after(cell))).max();
    board.final_score().or_else(best).unwrap_or_default()
}

fn never_below_zero(board: &Board) -> i32 {
    let worth = |cell| -never_below_zero(&board.after(cell));
    board.final_score().unwrap_or_else(|| board.moves().into_iter().map(worth).fold(0, i32::max))
}
