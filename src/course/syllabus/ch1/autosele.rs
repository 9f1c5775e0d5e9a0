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
                case.says(ch1::autosele(&case.board(), case.mark()).map(|cell| cell - 1))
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
