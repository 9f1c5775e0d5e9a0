//! A way to see, without a search, that the attacker cannot win.
//!
//! Suppose that some free cells are split into pairs, and every live line of the attacker holds a
//! whole pair. The defender answers a move in a pair with the other half, and so spoils them all:
//!
//! ```text
//! X a a     X has two live lines left.
//! b O X     The top row holds the pair a,
//! b X O     and the left column holds the pair b.
//! ```
//!
//! That is a bound, and not a draw: the defender may still have a win of its own.

use super::position::{Cells, LinePosition};
use crate::engine::bits::members;

/// The paired cells, if a greedy attempt covers every line. It may miss a pairing that exists.
pub fn pairing(position: &LinePosition) -> Option<Cells> {
    // Sets of lines are kept as bits too. More lines than that are seldom paired anyway.
    let lines = &position.attack;
    if lines.len() > 64 {
        return None;
    }
    let mut uncovered = 0u64;
    let mut through = [0u64; 64];
    // For each line, how many of its free cells are not in a pair yet.
    let mut room = [0u8; 64];
    for (index, line) in lines.iter().enumerate() {
        uncovered |= 1 << index;
        room[index] = line.missing;
        for cell in members(line.cells & position.free) {
            through[cell] |= 1 << index;
        }
    }
    let mut paired = 0;
    while let Some(tightest) = members(uncovered).min_by_key(|&index| room[index]) {
        let cells = lines[tightest].cells & position.free & !paired;
        let (a, b) = best_pair(cells, |cell| through[cell] & uncovered)?;
        paired |= 1 << a | 1 << b;
        uncovered &= !(through[a] & through[b]);
        for index in members((through[a] | through[b]) & uncovered) {
            room[index] -= 1;
            if room[index] < 2 {
                return None;
            }
        }
    }
    Some(paired)
}

/// The two of `cells` that cover the most lines together, and take room from the fewest others.
fn best_pair(cells: Cells, lines_through: impl Fn(usize) -> u64) -> Option<(usize, usize)> {
    let mut best = None;
    let mut best_merit = i32::MIN;
    for a in members(cells) {
        for b in members(cells & ((1 << a) - 1)) {
            let covered = (lines_through(a) & lines_through(b)).count_ones() as i32;
            let cramped = (lines_through(a) ^ lines_through(b)).count_ones() as i32;
            let merit = 4 * covered - cramped;
            if merit >= best_merit {
                best = Some((a, b));
                best_merit = merit;
            }
        }
    }
    best
}
