//! Step 4.4. The positions count the visits, so the learner's code has no say in the number.

use super::minimax::takes_the_last_cell;
use crate::ch4 as exercise;
use crate::course::syllabus::prelude::*;

const WINDOW: &[Param] =
    &[Param::Board, Param::Number("alpha", -100), Param::Number("beta", 100), SCORING];

pub fn parts() -> Vec<Part> {
    let search = probe!(|args| {
        let board = args.board()?;
        let (alpha, beta) = (args.score()?, args.score()?);
        if alpha >= beta {
            return Err(message!(arg_window));
        }
        let position = Counted::new(board, args.seed()?);
        let value: i32 = exercise::search(&position, alpha, beta);
        Ok(record!(searched { value, visited: position.visited() }).into())
    });
    let alphabeta = probe!(|args| {
        let position = Counted::new(args.board()?, args.seed()?);
        let cell: Option<usize> = exercise::alphabeta(&position);
        Ok(record!(chosen { cell, visited: position.visited() }).into())
    });
    vec![
        Part::new("search", WINDOW, windows, search)
            .rule(|args, yours| {
                let (board, alpha, beta, scoring) =
                    (args.board()?, args.score()?, args.score()?, args.seed()?);
                let value = value(&board, scoring).clamp(alpha, beta);
                let expected = match value {
                    _ if value == alpha => record!(or_less { value }).into(),
                    _ if value == beta => record!(or_more { value }).into(),
                    _ => value.into(),
                };
                let clamped =
                    yours["value"].number().map(|yours| yours.clamp(alpha.into(), beta.into()));
                let agrees = clamped == Some(value.into());
                within_budget(agrees, expected, yours, &board, if scoring == 0 { 5 } else { 2 })
            })
            .mistake("leaves_the_position", leaves_the_position)
            .mistake("negates_the_least", negates_the_least)
            .mistake("never_below_zero", is_never_below_zero)
            .mistake("final_score_negated", negates_the_final_score)
            .diagnosis(|cases| {
                let all = |fits: fn(&Case) -> bool| cases.iter().all(fits);
                let is_costly = |case: &Case| {
                    case.right() || case.expected()["expected"] == case.yours()["value"]
                };
                super::window::slip(cases)
                    .or_else(|| all(never_cuts).then(|| record!(never_cuts)))
                    .or_else(|| all(is_costly).then(|| record!(cuts_too_seldom)))
            }),
        Part::new("alphabeta", &[Param::Board, SCORING], scored_boards, alphabeta)
            .chooses()
            .rule(|args, yours| {
                let (board, scoring) = (args.board()?, args.seed()?);
                let best = best_cells(&board, scoring);
                let expected = any_of(&Value::Unit, &best).expect_err("no cell is `()`");
                within_budget(any_of(&yours["cell"], &best).is_ok(), expected, yours, &board, 2)
            })
            .mistake("negates_the_least", negates_the_least)
            .mistake("moves_after_the_end", |case| case.right() || !is_ongoing(&case.board()))
            .mistake("root_keeps_the_window", |case| {
                let best = best_cells(&case.board(), case.number(1) as u64);
                case.right() || any_of(&case.yours()["cell"], &best).is_ok()
            })
            .mistake("always_the_last", takes_the_last_cell)
            .mistake("worse_of_two", |case| {
                let board = case.board();
                let next = |&cell: &usize| value(&board.after(cell), case.number(1) as u64);
                let is_two = is_ongoing(&board) && board.moves().len() == 2;
                let chosen = board
                    .moves()
                    .into_iter()
                    .find(|&cell| case.yours()["cell"] == Some(cell).into());
                let is_worst = || chosen.as_ref().map(next) == board.moves().iter().map(next).max();
                !case.answer.is_fatal() && (!is_two || is_worst())
            })
            .mistake("takes_a_tie", |case| {
                let best = best_cells(&case.board(), case.number(1) as u64);
                let chosen = case.yours().chosen_cell();
                (case.right() && chosen.first() == best.last())
                    || (chosen.first() > best.last() && !best.is_empty())
            }),
    ]
}

fn visited(yours: &Value) -> u64 {
    yours["visited"].number().unwrap_or_default() as u64
}

/// How many positions minimax visits.
fn tree_size(board: &Board) -> u64 {
    let below = board.moves().into_iter().filter(|_| is_ongoing(board));
    1 + below.map(|cell| tree_size(&board.after(cell))).sum::<u64>()
}

fn negates_the_least(case: &Case) -> bool {
    case.right() || case.panicked("negate with overflow")
}

pub fn is_never_below_zero(case: &Case) -> bool {
    if is_ongoing(&case.board()) { case.yours()["value"].number() >= Some(0) } else { case.right() }
}

fn negates_the_final_score(case: &Case) -> bool {
    let board = case.board();
    is_ongoing(&board) || case.yours()["value"] == (-value(&board, case.number(3) as u64)).into()
}

fn never_cuts(case: &Case) -> bool {
    case.board().moves().len() > 6 || visited(case.yours()) >= tree_size(&case.board())
}

/// On the empty board and after one move, only `1 / share` of minimax's positions may be visited.
/// Smaller trees have no budget, because there the order of the moves matters too much.
fn within_budget(
    agrees: bool,
    expected: Value,
    yours: &Value,
    board: &Board,
    share: u64,
) -> Result<(), Value> {
    let budget = (board.moves().len() >= 8).then(|| tree_size(board) / share);
    match budget {
        Some(most) if !agrees || visited(yours) > most => {
            Err(record!(within { expected, most }).into())
        }
        None if !agrees => Err(expected),
        _ => Ok(()),
    }
}

fn windows() -> Vec<String> {
    let mut cases = combined(&boards_fullest_first(), " ", &["-100 100 0"]);
    let mut dice = Dice::new(44);
    for board in positions().rev().filter(|board| is_ongoing(board) && board.moves().len() < 8) {
        let alpha = dice.roll(9) as i32 - 5;
        cases.push(format!("{} {alpha} {} 0", board_text(board), alpha + 1 + dice.roll(3) as i32));
    }
    for (board, scoring) in scrambled() {
        cases.push(format!("{board} -100 100 {scoring}"));
    }
    cases
}
