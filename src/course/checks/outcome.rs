//! Step 1.5.

use super::prelude::*;
use crate::ch1 as exercise;

pub fn parts() -> Vec<Part> {
    let turn = probe!(|args| {
        let mark: Mark = exercise::turn(&args.board()?);
        Ok(mark.to_string())
    });
    let outcome = probe!(|args| {
        let outcome: Outcome = exercise::outcome(&args.board()?);
        Ok(format!("{outcome:?}"))
    });
    vec![
        Part::new("turn", "BOARD", boards, turn).mistake(
            "You always name the other side. X moves when the number of marks is even, \
             and so when the number of free cells is odd.",
            |case| case.says(ch1::turn(&case.board()).other()),
        ),
        Part::new("outcome", "BOARD", boards, outcome)
            .mistake(
                "Every board you miss is full. Look for a winner before you call a draw.",
                |case| {
                    if case.board().moves().is_empty() {
                        case.says(Outcome::Draw)
                    } else {
                        case.right()
                    }
                },
            )
            .mistake(
                "You call every board without a winner a draw. While a cell is free, the \
                 game goes on.",
                |case| {
                    if is_ongoing(&case.board()) { case.says(Outcome::Draw) } else { case.right() }
                },
            )
            .mistake("You never see O win. Ask `win` about both marks.", |case| {
                if ch1::win(&case.board(), Mark::O) {
                    case.says(Outcome::Ongoing) || case.says(Outcome::Draw)
                } else {
                    case.right()
                }
            }),
    ]
}
