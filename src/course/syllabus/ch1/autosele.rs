//! Step 1.7.

use crate::ch1 as exercise;
use crate::ch1::autosele::{centre, corner_or_edge, winning_cell};
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let autosele = probe!(|args| {
        let cell: Option<usize> = exercise::autosele(&args.board()?, args.mark()?);
        Ok(cell.into())
    });
    vec![
        Part::new("autosele", &[Param::Board, Param::Mark], turns, autosele)
            .chooses()
            .mistake("moves_on_a_full_board", |case| {
                case.right() != case.board().moves().is_empty()
            })
            .mistake("takes_a_taken_cell", |case| {
                let is_taken =
                    |cell: usize| case.board()[cell - 1].is_some() && case.says(Some(cell));
                case.right() || (1..=9).any(is_taken)
            })
            .mistake("wrong_centre", |case| {
                case.right() || case.board()[4].is_some() != case.board()[5].is_some()
            })
            .mistake("blocks_first", |case| follows(case, &[0, 2, 1, 3]))
            .mistake("centre_comes_late", |case| {
                follows(case, &[1, 2, 0, 3]) || follows(case, &[1, 0, 2, 3])
            })
            .mistake("never_blocks", |case| follows(case, &[0, 1, 3]))
            .mistake("never_wins", |case| follows(case, &[0, 2, 3]))
            .mistake("never_finds_a_win", |case| follows(case, &[0, 3]))
            .condition("centre_decides", |case| deciding_rule(case) == Some(0))
            .condition("win_decides", |case| deciding_rule(case) == Some(1))
            .condition("block_decides", |case| deciding_rule(case) == Some(2))
            .condition("last_rule_decides", |case| deciding_rule(case) == Some(3))
            .mistake("misses_cell_nine", |case| {
                let wins = |mark| winning_cell(&case.board(), mark) == Some(9);
                case.right()
                    || (case.expected().chosen_cell() == [9] && (wins(Mark::X) || wins(Mark::O)))
            })
            .mistake("returns_an_index", |case| {
                case.right()
                    || case.says(ch1::autosele(&case.board(), case.mark()).map(|cell| cell - 1))
            })
            .mistake("wins_and_blocks_together", |case| {
                let [centre, win, block, last] = rules(case);
                case.says(centre.or(win.into_iter().chain(block).min()).or(last))
            })
            .mistake("keeps_the_trial_marks", |case| {
                let [centre, .., last] = rules(case);
                let wins = |mark| {
                    let mut trial = case.board();
                    (1..=9).find(|&cell| {
                        ch1::place(&mut trial, cell, mark).is_ok() && ch1::win(&trial, mark)
                    })
                };
                case.says(centre.or(wins(case.mark())).or(wins(case.mark().other())).or(last))
            })
            .mistake("lowest_free_cell", |case| {
                let [centre, win, block, _] = rules(case);
                case.says(centre.or(win).or(block).or(case.board().moves().first().copied()))
            })
            .mistake("number_as_index", |case| {
                let seems_free = [1, 3, 7].into_iter().find(|&cell| case.board()[cell].is_none());
                match (deciding_rule(case), seems_free) {
                    (Some(0..3), _) => case.right(),
                    (_, Some(cell)) => case.says(Some(cell)),
                    (_, None) => case.right() || case.panicked("index is 9"),
                }
            }),
    ]
}

/// The cell that each of the textbook's rules would choose.
fn rules(case: &Case) -> [Option<usize>; 4] {
    let (board, mark) = (case.board(), case.mark());
    [
        centre(&board),
        winning_cell(&board, mark),
        winning_cell(&board, mark.other()),
        corner_or_edge(&board),
    ]
}

fn deciding_rule(case: &Case) -> Option<usize> {
    rules(case).iter().position(Option::is_some)
}

/// Whether the answer comes from the rules with these indices, in this order.
fn follows(case: &Case, order: &[usize]) -> bool {
    case.says(order.iter().find_map(|&rule| rules(case)[rule]))
}
