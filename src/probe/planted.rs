//! Bugs for a learner's tests to catch. None of them panics, so only an assertion can notice one.

use std::sync::LazyLock;

use crate::ch1::{self, Board, LINES, Mark, Outcome, PlaceError};

/// The variable that names the bug to plant. Any other name plants none.
pub const BUG: &str = "ARRAYCADE_BUG";

/// The bugs in `place`.
pub const IN_PLACE: [&str; 14] = [
    "no_mark",
    "always_x",
    "swaps_axes",
    "refuses_9",
    "accepts_0",
    "accepts_10",
    "wrong_error",
    "overwrites",
    "own_mark",
    "spoils",
    "marks_two",
    "false_error",
    "never_taken",
    "spoils_outside",
];

/// The bugs in `outcome`.
pub const IN_OUTCOME: [&str; 14] = [
    "only_x_wins",
    "only_o_wins",
    "no_draw",
    "early_draw",
    "ninth_move",
    "mixed_line",
    "line_123",
    "line_456",
    "line_789",
    "line_147",
    "line_258",
    "line_369",
    "line_159",
    "line_357",
];

static PLANTED: LazyLock<String> = LazyLock::new(|| std::env::var(BUG).unwrap_or_default());

/// The chapters as the tests see them.
pub mod library {
    pub use crate::chapters::*;

    pub mod ch1 {
        pub use crate::ch1::*;
        pub use crate::probe::planted::{outcome, place};
    }
}

pub fn place(board: &mut Board, cell: usize, mark: Mark) -> Result<(), PlaceError> {
    let held = cell.checked_sub(1).and_then(|index| *board.get(index)?);
    match (PLANTED.as_str(), cell) {
        ("no_mark", _) => ch1::place(&mut { *board }, cell, mark),
        ("always_x", _) => ch1::place(board, cell, Mark::X),
        ("swaps_axes", 1..=9) => ch1::place(board, (cell - 1) % 3 * 3 + (cell - 1) / 3 + 1, mark),
        ("refuses_9", 9) => Err(PlaceError::NoSuchCell),
        ("accepts_0", 0) | ("accepts_10", 10) => Ok(()),
        ("wrong_error", _) => ch1::place(board, cell, mark).map_err(|_| PlaceError::Taken),
        ("never_taken", _) if held.is_some() => Err(PlaceError::NoSuchCell),
        ("false_error", _) => ch1::place(board, cell, mark).and(Err(PlaceError::Taken)),
        ("marks_two", 1..=9) if held.is_none() => {
            board[cell % 9].get_or_insert(mark);
            ch1::place(board, cell, mark)
        }
        ("spoils_outside", 0 | 10..) => {
            let _ = (1..=9).find(|&free| ch1::place(board, free, mark).is_ok());
            Err(PlaceError::NoSuchCell)
        }
        ("own_mark", _) if held == Some(mark) => Ok(()),
        (bug @ ("overwrites" | "spoils"), _) if held == Some(mark.other()) => {
            board[cell - 1] = Some(mark);
            if bug == "spoils" { Err(PlaceError::Taken) } else { Ok(()) }
        }
        _ => ch1::place(board, cell, mark),
    }
}

pub fn outcome(board: &Board) -> Outcome {
    let free = board.iter().filter(|slot| slot.is_none()).count();
    let unwon = if free == 0 { Outcome::Draw } else { Outcome::Ongoing };
    let is_seen = |line: &&[usize; 3]| {
        let [a, b, c] = line.map(|index| index + 1);
        *PLANTED != format!("line_{a}{b}{c}")
    };
    let filled = |line: &&[usize; 3]| line.iter().all(|&index| board[index].is_some());
    match (PLANTED.as_str(), ch1::outcome(board)) {
        ("only_x_wins", Outcome::Won(_)) => Outcome::Won(Mark::X),
        ("only_o_wins", Outcome::Won(_)) => Outcome::Won(Mark::O),
        ("no_draw", Outcome::Draw) => Outcome::Ongoing,
        ("early_draw", Outcome::Ongoing) if free == 1 => Outcome::Draw,
        ("ninth_move", _) if free == 0 => Outcome::Draw,
        ("mixed_line", right @ (Outcome::Ongoing | Outcome::Draw)) => {
            LINES.iter().find(filled).and_then(|line| board[line[0]]).map_or(right, Outcome::Won)
        }
        (bug, right @ Outcome::Won(mark)) if bug.starts_with("line_") => {
            let holds = |line: &[usize; 3]| line.iter().all(|&index| board[index] == Some(mark));
            if LINES.iter().filter(is_seen).any(holds) { right } else { unwon }
        }
        (_, right) => right,
    }
}
