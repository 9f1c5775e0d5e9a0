//! Step 1.3.

use super::prelude::*;
use crate::ch1 as exercise;

pub fn parts() -> Vec<Part> {
    let win = probe!(|args| {
        let won: bool = exercise::win(&args.board()?, args.mark()?);
        Ok(won.to_string())
    });
    vec![
        Part::new("win", "BOARD MARK", || with_each_mark(|_| true), win)
            .mistake(
                "Three free cells count as a line for you. Equal cells are not enough: they \
                 must hold `Some(mark)`.",
                |case| {
                    let board = case.board();
                    let alike = |slot| {
                        ch1::LINES.iter().any(|line| line.iter().all(|&index| board[index] == slot))
                    };
                    if alike(None) {
                        case.says(true)
                    } else {
                        case.right() || alike(Some(case.mark().other()))
                    }
                },
            )
            .mistake(
                "You find a line, but do not ask whose it is. Compare its cells with \
                 `Some(mark)`.",
                |case| {
                    case.says(ch1::win(&case.board(), Mark::X) || ch1::win(&case.board(), Mark::O))
                },
            )
            .mistake(
                "One mark is enough for you. All three cells of a line must hold it.",
                |case| case.says(case.board().contains(&Some(case.mark()))),
            )
            .mistake("You never find a diagonal. There are eight lines.", |case| {
                knows_only(case, &[0, 1, 2, 3, 4, 5])
            })
            .mistake("You never find the diagonal of cells 3, 5 and 7.", |case| {
                knows_only(case, &[0, 1, 2, 3, 4, 5, 6])
            })
            .mistake("You never find the diagonal of cells 1, 5 and 9.", |case| {
                knows_only(case, &[0, 1, 2, 3, 4, 5, 7])
            })
            .mistake(
                "One of your lines wraps round the edge. Indices 2, 3 and 4 are neighbours \
                 in the array, but not on the board.",
                |case| {
                    let holds = |start: usize, gap: usize| {
                        (0..3).all(|step| {
                            case.board().get(start + step * gap) == Some(&Some(case.mark()))
                        })
                    };
                    case.right()
                        || (case.says(true)
                            && (0..7).any(|start| holds(start, 1) || holds(start, 2)))
                },
            ),
    ]
}

/// Whether the answer is that of a table with just these entries of `LINES`.
fn knows_only(case: &Case, lines: &[usize]) -> bool {
    case.says(
        lines.iter().any(|&line| ch1::win::holds(&case.board(), ch1::LINES[line], case.mark())),
    )
}
