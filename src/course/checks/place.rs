//! Step 1.4.

use super::prelude::*;
use crate::ch1 as exercise;

pub fn parts() -> Vec<Part> {
    let place = probe!(|args| {
        let mut board = args.board()?;
        let result: Result<(), PlaceError> =
            exercise::place(&mut board, args.number(0..=usize::MAX)?, args.mark()?);
        Ok(format!("{result:?}, leaving {}", board_text(&board)))
    });
    vec![
        Part::new("place", "BOARD CELL=5 MARK", cases, place)
            .mistake(
                "Cell 0 underflows: a `usize` cannot hold 0 - 1. Refuse 0 before you subtract.",
                |case| {
                    if case.number(1) == 0 {
                        case.underflowed()
                    } else {
                        case.right() || case.number(1) > 9
                    }
                },
            )
            .mistake(
                "A cell past 9 is outside the array. Test the number first, or use `get_mut`.",
                |case| case.right() || (case.number(1) > 9 && case.panicked("out of bounds")),
            )
            .mistake("You use the cell number as the index. Cell 1 is at index 0.", |case| {
                let shifted = format!(
                    "{} {} {}",
                    case.word(0),
                    case.number(1).saturating_add(1),
                    case.word(2)
                );
                !(1..=8).contains(&case.number(1)) || case.answers(&shifted)
            })
            .mistake("You refuse cell 1 or cell 9. Both ends are on the board.", |case| {
                case.right()
                    || (matches!(case.number(1), 1 | 9) && case.yours().contains("NoSuchCell"))
            })
            .mistake(
                "You write over a taken cell. Look before you write, and return `Taken`.",
                |case| {
                    let taken = case.expected().contains("Taken");
                    case.right() || (taken && case.yours().starts_with("Ok"))
                },
            ),
    ]
}

fn cases() -> Vec<String> {
    let mut cases = Vec::new();
    for board in positions() {
        let (text, mark) = (board_text(board), ch1::turn(board));
        cases.extend((0..=10).map(|cell| format!("{text} {cell} {mark}")));
        if board.moves().len() >= 8 {
            let cells = [1, 5, 9, 11, 261, usize::MAX];
            cases.extend(cells.map(|cell| format!("{text} {cell} {}", mark.other())));
        }
    }
    cases
}
