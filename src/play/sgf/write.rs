//! From a game to its text.

use crate::boards::cells;
use crate::ch1::{Mark, Outcome};
use crate::ch5::{Cell, mover, replay};
use crate::play::game::Game;
use crate::play::shape::Shape;

const MOVES_ON_A_LINE: usize = 12;

/// `KR`, for how many in a row win, is a property of our own. Other programs skip it.
pub fn write(game: &Game) -> String {
    write_with(game, game.outcome())
}

/// The same, with this `outcome`. A win that the board does not show is one by forfeit.
pub fn write_with(game: &Game, outcome: Outcome) -> String {
    let (Shape { rows, cols, k }, record) = (game.shape(), game.record());
    let size = if rows == cols { rows.to_string() } else { format!("{cols}:{rows}") };
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{size}]KR[{k}]");
    for (mark, name) in [Mark::X, Mark::O].into_iter().zip(&game.players) {
        text.extend(name.as_ref().map(|name| format!("P{}[{}]", colour(mark), escape(name))));
    }
    match outcome {
        Outcome::Won(mark) if !game.is_over() => text += &format!("RE[{}+F]", colour(mark)),
        Outcome::Won(mark) => text += &format!("RE[{}+]", colour(mark)),
        Outcome::Draw => text += "RE[0]",
        Outcome::Ongoing => {}
    }
    for mark in [Mark::X, Mark::O] {
        let held = cells(&record.start).filter(|&cell| record.start[cell] == Some(mark));
        let stones = String::from_iter(held.map(value));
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

/// Keeps a name inside its brackets, whatever it holds.
fn escape(name: &str) -> String {
    name.replace('\\', r"\\").replace(']', r"\]")
}
