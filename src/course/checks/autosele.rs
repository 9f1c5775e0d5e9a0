//! Step 1.7.

use super::prelude::*;
use crate::ch1 as exercise;
use crate::ch1::autosele::{centre, corner_or_edge, winning_cell};

pub fn parts() -> Vec<Part> {
    let autosele = probe!(|args| {
        let cell: Option<usize> = exercise::autosele(&args.board()?, args.mark()?);
        Ok(format!("{cell:?}"))
    });
    vec![
        Part::new("autosele", "BOARD MARK", turns, autosele)
            .chooses()
            .mistake("A full board has no move. Return `None` there.", |case| {
                case.right() != case.board().moves().is_empty()
            })
            .mistake(
                "Every wrong answer is a cell that is taken. Test that a cell is free \
                 before you choose it.",
                |case| {
                    let is_taken =
                        |cell: usize| case.board()[cell - 1].is_some() && case.says(Some(cell));
                    case.right() || (1..=9).any(is_taken)
                },
            )
            .mistake(
                "You block when you could win. Look for your own winning cell first.",
                |case| follows(case, &[0, 2, 1, 3]),
            )
            .mistake(
                "You win or block before you take the centre. That is better play, but this \
                 step copies the textbook, which takes the centre first.",
                |case| follows(case, &[1, 2, 0, 3]) || follows(case, &[1, 0, 2, 3]),
            )
            .mistake("You never block. Look for the cell where `mark.other()` would win.", |case| {
                follows(case, &[0, 1, 3])
            })
            .mistake(
                "You miss only the wins or blocks in cell 9. The range `1..9` stops at 8.",
                |case| {
                    let wins = |mark| winning_cell(&case.board(), mark) == Some(9);
                    case.right()
                        || (case.expected() == "Some(9)" && (wins(Mark::X) || wins(Mark::O)))
                },
            )
            .mistake(
                "You return an index from 0 to 8. Return the cell number, from 1 to 9.",
                |case| case.says(ch1::autosele(&case.board(), case.mark()).map(|cell| cell - 1)),
            ),
    ]
}

/// Whether the answer comes from the textbook's rules with these indices, in this order.
fn follows(case: &Case, order: &[usize]) -> bool {
    let (board, mark) = (case.board(), case.mark());
    let rules = [
        centre(&board),
        winning_cell(&board, mark),
        winning_cell(&board, mark.other()),
        corner_or_edge(&board),
    ];
    case.says(order.iter().find_map(|&rule| rules[rule]))
}
