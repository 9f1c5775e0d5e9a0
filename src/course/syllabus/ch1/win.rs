//! Step 1.3.

use crate::ch1 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let win = probe!(|args| {
        let won: bool = exercise::win(&args.board()?, args.mark()?);
        Ok(won.into())
    });
    vec![
        Part::new("win", &[Param::Board, Param::Mark], || with_each_mark(|_| true), win)
            .mistake("free_cells_count", |case| {
                let board = case.board();
                let alike = |slot| {
                    ch1::LINES.iter().any(|line| line.iter().all(|&index| board[index] == slot))
                };
                if alike(None) {
                    case.says(true)
                } else {
                    case.right() || alike(Some(case.mark().other()))
                }
            })
            .mistake("either_players_line", |case| {
                case.says(ch1::win(&case.board(), Mark::X) || ch1::win(&case.board(), Mark::O))
            })
            .mistake("one_mark_wins", |case| case.says(case.board().contains(&Some(case.mark()))))
            .mistake("any_marks_count", |case| {
                case.says(ch1::win(&case.board().map(|slot| slot.and(Some(Mark::X))), Mark::X))
            })
            .mistake("two_cells_are_enough", |case| {
                let holds = |index: &&usize| case.board()[**index] == Some(case.mark());
                let has_two = |line: &[usize; 3]| line.iter().filter(holds).count() >= 2;
                if case.board()[..2] == [Some(case.mark()); 2] {
                    case.says(true)
                } else {
                    case.right() || (case.says(true) && ch1::LINES.iter().any(has_two))
                }
            })
            .mistake("numbers_as_indices", |case| {
                let mut shifted = ch1::init();
                shifted[..8].copy_from_slice(&case.board()[1..]);
                case.says(ch1::win(&shifted, case.mark()))
                    || (case.panicked("index is 9") && shifted.contains(&Some(case.mark())))
            })
            .mistake("only_the_last_line", |case| {
                case.says([2, 4, 6].iter().all(|&index| case.board()[index] == Some(case.mark())))
            })
            .diagnosis(wrong_lines)
            .mistake("line_wraps", |case| {
                let holds = |start: usize, gap: usize| {
                    (0..3).all(|step| {
                        case.board().get(start + step * gap) == Some(&Some(case.mark()))
                    })
                };
                case.right()
                    || (case.says(true) && (0..7).any(|start| holds(start, 1) || holds(start, 2)))
            }),
    ]
}
