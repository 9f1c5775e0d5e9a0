//! Step 4.3.

use crate::ch4 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let score = probe!(|args| {
        let value: i32 = exercise::value(&args.board()?);
        Ok(value.into())
    });
    let minimax = probe!(|args| {
        let cell: Option<usize> = exercise::minimax(&args.board()?);
        Ok(cell.into())
    });
    vec![
        Part::new("value", &[Param::Board], boards_fullest_first, score)
            .rule(|args, yours| {
                let expected = Value::from(value(&args.board()?, 0));
                if *yours == expected { Ok(()) } else { Err(expected) }
            })
            .mistake("not_negated", |case| case.says(never_negated(&case.board())))
            .mistake("not_negated", |case| {
                let board = case.board();
                case.says(value(&board, 0) * if ch1::turn(&board) == Mark::X { 1 } else { -1 })
            })
            .mistake("cell_for_a_score", |case| match case.board() {
                board if is_ongoing(&board) => {
                    board.moves().into_iter().any(|cell| case.says(cell))
                }
                _ => case.right(),
            })
            .mistake("won_board_is_a_win", |case| match ch1::outcome(&case.board()) {
                Outcome::Won(_) => case.says(-value(&case.board(), 0)),
                _ => case.returned(),
            })
            .mistake("takes_the_least", |case| case.says(least(&case.board())))
            .mistake("best_starts_at_zero", |case| case.says(never_below_zero(&case.board())))
            .mistake("draw_is_not_zero", |case| match ch1::outcome(&case.board()) {
                Outcome::Draw => case.returned() && !case.right(),
                Outcome::Won(_) => case.right(),
                Outcome::Ongoing => case.right() || ch4::tree(&case.board()).draws > 0,
            })
            .mistake("in_no_hurry", |case| {
                case.yours().number().is_some_and(|yours| {
                    yours.signum() == value(&case.board(), 0).signum().into()
                        && [0, 1, 10, 100].contains(&yours.abs())
                })
            })
            .mistake("sign_of_the_winner", |case| is_above_zero_for(case, Mark::X))
            .mistake("sign_of_the_winner", |case| is_above_zero_for(case, Mark::O))
            .mistake("wrong_final_score", |case| {
                let ended_early = !is_ongoing(&case.board()) && !case.board().moves().is_empty();
                case.returned() && !(ended_early && case.right())
            }),
        Part::new("minimax", &[Param::Board], boards_fullest_first, minimax)
            .chooses()
            .rule(|args, yours| any_of(yours, &best_cells(&args.board()?, 0)))
            .mistake("moves_after_the_end", |case| case.right() || !is_ongoing(&case.board()))
            .mistake("in_no_hurry", |case| case.right() || keeps_the_winner(case))
            .mistake("not_negated", |case| {
                let board = case.board();
                let worst =
                    board.moves().into_iter().map(|cell| value(&board.after(cell), 0)).max();
                let is_x = ch1::turn(&board) == Mark::X;
                !is_ongoing(&board) || value_after(case) == worst || (is_x && case.right())
            })
            .mistake("always_the_last", takes_the_last_cell)
            .mistake("gives_up", |case| {
                case.right() || (case.says(None::<usize>) && value(&case.board(), 0) <= 0)
            }),
    ]
}

/// Whether a board that `mark` has won gets the wrong sign, and the other mark's the right one.
fn is_above_zero_for(case: &Case, mark: Mark) -> bool {
    match ch1::outcome(&case.board()) {
        Outcome::Won(winner) if winner == mark => case.says(-value(&case.board(), 0)),
        Outcome::Ongoing => case.returned(),
        _ => case.right(),
    }
}

pub fn takes_the_last_cell(case: &Case) -> bool {
    let board = case.board();
    !is_ongoing(&board) || case.yours().chosen_cell().first() == board.moves().last()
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

pub fn never_negated(board: &Board) -> i32 {
    let best = || board.moves().into_iter().map(|cell| never_negated(&board.after(cell))).max();
    board.final_score().or_else(best).unwrap_or_default()
}

fn least(board: &Board) -> i32 {
    let worst = || board.moves().into_iter().map(|cell| -least(&board.after(cell))).min();
    board.final_score().or_else(worst).unwrap_or_default()
}

fn never_below_zero(board: &Board) -> i32 {
    let worth = |cell| -never_below_zero(&board.after(cell));
    board.final_score().unwrap_or_else(|| board.moves().into_iter().map(worth).fold(0, i32::max))
}
