//! Step 4.4. The positions count the visits, so the learner's code has no say in the number.

use super::prelude::*;
use crate::ch4 as exercise;
use crate::course::thousands;

const NEVER_CUTS: &str = "You never cut: you visit every position, as minimax does. Leave the loop \
     once `alpha >= beta`, and pass the window down as `-beta, -alpha`.";

const NEGATES_THE_LEAST: &str =
    "`i32::MIN` has no positive twin, so changing its sign overflows. Use `-INFINITY`.";

pub fn parts() -> Vec<Part> {
    let search = probe!(|args| {
        let board = args.board()?;
        let (alpha, beta) = (args.score()?, args.score()?);
        if alpha >= beta {
            return Err("alpha must be less than beta".to_string());
        }
        let position = Counted::new(board, args.seed()?);
        let value: i32 = exercise::search(&position, alpha, beta);
        Ok(format!("{value} from {} positions", position.visited()))
    });
    let alphabeta = probe!(|args| {
        let position = Counted::new(args.board()?, args.seed()?);
        let cell: Option<usize> = exercise::alphabeta(&position);
        Ok(format!("{cell:?} from {} positions", position.visited()))
    });
    vec![
        Part::new("search", "BOARD ALPHA=-100 BETA=100 SCORING=0", windows, search)
            .glossary(SCORING)
            .rule(|args, yours| {
                let (board, alpha, beta, scoring) =
                    (args.board()?, args.score()?, args.score()?, args.seed()?);
                let value = value(&board, scoring);
                let expected = match value {
                    _ if value <= alpha => format!("{alpha} or less"),
                    _ if value >= beta => format!("{beta} or more"),
                    _ => value.to_string(),
                };
                let agrees = split(yours)
                    .0
                    .parse()
                    .is_ok_and(|yours: i32| yours.clamp(alpha, beta) == value.clamp(alpha, beta));
                within_budget(agrees, expected, yours, &board, if scoring == 0 { 5 } else { 2 })
            })
            .mistake(LEAVES_THE_POSITION, leaves_the_position)
            .mistake(NEVER_CUTS, never_cuts)
            .mistake(NEGATES_THE_LEAST, negates_the_least)
            .mistake(
                "Your values are right, but you cut too seldom. Raise `alpha` after each \
                 move, and cut when it equals `beta` as well.",
                |case| {
                    case.right()
                        || case.expected().starts_with(&format!("{} from", split(case.yours()).0))
                },
            )
            .mistake(
                "You cut too much: every wrong value comes from a search that skipped \
                 positions. Pass the window down as `-beta, -alpha`, and cut only when \
                 `alpha >= beta`.",
                |case| {
                    case.right()
                        || (case.answer.result.is_ok()
                            && case.board().moves().len() > 1
                            && split(case.yours()).1 < tree_size(&case.board()))
                },
            ),
        Part::new("alphabeta", "BOARD SCORING=0", scored_boards, alphabeta)
            .chooses()
            .glossary(SCORING)
            .rule(|args, yours| {
                let (board, scoring) = (args.board()?, args.seed()?);
                let best = best_cells(&board, scoring);
                let expected = any_of("", &best).err().unwrap_or_default();
                within_budget(any_of(split(yours).0, &best).is_ok(), expected, yours, &board, 2)
            })
            .mistake(NEVER_CUTS, never_cuts)
            .mistake(NEGATES_THE_LEAST, negates_the_least)
            .mistake(
                "You pick a later move whose score only ties with `alpha`. Such a score is \
                 a bound, and the move may be worse: replace your choice on `>` alone.",
                |case| {
                    let best = best_cells(&case.board(), case.number(1) as u64);
                    let later = chosen_cell(case.yours()).first() > best.last();
                    (case.right() && chosen_cell(case.yours()).first() == best.last())
                        || (later && !best.is_empty())
                },
            ),
    ]
}

/// The result, and the number of positions visited.
fn split(yours: &str) -> (&str, u64) {
    let (result, rest) = yours.split_once(" from ").unwrap_or_default();
    (result, rest.trim_end_matches(" positions").parse().unwrap_or_default())
}

/// How many positions minimax visits.
fn tree_size(board: &Board) -> u64 {
    let below = board.moves().into_iter().filter(|_| is_ongoing(board));
    1 + below.map(|cell| tree_size(&board.after(cell))).sum::<u64>()
}

fn negates_the_least(case: &Case) -> bool {
    case.right() || case.panicked("negate with overflow")
}

fn never_cuts(case: &Case) -> bool {
    case.right() || split(case.yours()).1 >= tree_size(&case.board())
}

/// On the empty board and after one move, only `1 / share` of minimax's positions may be visited.
/// Smaller trees have no budget, because there the order of the moves matters too much.
fn within_budget(
    agrees: bool,
    expected: String,
    yours: &str,
    board: &Board,
    share: u64,
) -> Result<(), String> {
    let budget = (board.moves().len() >= 8).then(|| tree_size(board) / share);
    match budget {
        Some(most) if !agrees || split(yours).1 > most => {
            Err(format!("{expected} from at most {} positions", thousands(most)))
        }
        None if !agrees => Err(expected),
        _ => Ok(()),
    }
}

fn windows() -> Vec<String> {
    let mut cases: Vec<String> =
        boards_fullest_first().iter().map(|board| format!("{board} -100 100 0")).collect();
    let mut dice = Dice::new(44);
    for board in positions().rev().filter(|board| is_ongoing(board) && board.moves().len() < 8) {
        let alpha = dice.roll(9) as i32 - 5;
        cases.push(format!("{} {alpha} {} 0", board_text(board), alpha + 1 + dice.roll(3) as i32));
    }
    cases.extend(scrambled().map(|(board, scoring)| format!("{board} -100 100 {scoring}")));
    cases
}
