//! From a game to its text.

use crate::boards::holding;
use crate::ch1::{Mark, Outcome};
use crate::ch5::{Cell, mover, replay};
use crate::play::game::Game;
use crate::play::shape::Shape;

const MOVES_ON_A_LINE: usize = 12;

/// `KR`, for how many in a row win, is a property of our own. Other programs skip it.
///
/// A win in `outcome` that the board does not show is one by forfeit.
pub fn write(game: &Game, outcome: Outcome) -> String {
    let Shape { rows, cols, k } = game.shape;
    let record = game.record();
    let size = if rows == cols { rows.to_string() } else { format!("{cols}:{rows}") };
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{size}]KR[{k}]");
    for (colour, name) in ['B', 'W'].iter().zip(&game.players) {
        if let Some(name) = name {
            text += &format!("P{colour}[{}]", name.replace('\\', "\\\\").replace(']', "\\]"));
        }
    }
    match outcome {
        Outcome::Won(mark) if !game.is_over() => text += &format!("RE[{}+F]", colour(mark)),
        Outcome::Won(mark) => text += &format!("RE[{}+]", colour(mark)),
        Outcome::Draw => text += "RE[0]",
        Outcome::Ongoing => {}
    }
    for mark in [Mark::X, Mark::O] {
        let stones: String = holding(&record.start, Some(mark)).into_iter().map(value).collect();
        if !stones.is_empty() {
            text += &format!("\nA{}{stones}", colour(mark));
        }
    }
    if mover(&record.start) == Mark::O {
        text += "PL[W]";
    }
    for (index, (before, &cell)) in replay(record).zip(&record.moves).enumerate() {
        let gap = if index % MOVES_ON_A_LINE == 0 { "\n" } else { "" };
        text += &format!("{gap};{}{}", colour(mover(&before)), value(cell));
    }
    text + ")\n"
}

fn colour(mark: Mark) -> char {
    if mark == Mark::X { 'B' } else { 'W' }
}

fn value((row, col): Cell) -> String {
    let letter = |index| char::from(b'a' + index as u8);
    format!("[{}{}]", letter(col), letter(row))
}
