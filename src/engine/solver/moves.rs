//! Which moves are worth trying, and in what order.

use std::cmp::Reverse;

use super::position::{Cells, Position, members};

/// The weight of a complete line. Each missing cell halves it, and k is at most 20.
pub const WHOLE: u32 = 1 << 20;

/// The cells of `allowed` that no other cell dominates, the heaviest first.
///
/// A cell weighs as much as the live lines through it. It is dominated when all of those lines
/// also pass through one other cell: a mark there does the same work, and perhaps more.
pub fn candidates(position: &Position, allowed: Cells) -> Vec<usize> {
    let mut weight = [0; 64];
    let mut shared = [position.free; 64];
    for line in position.attack.iter().chain(&position.defence) {
        for cell in members(line.cells & allowed) {
            weight[cell] += WHOLE >> line.missing;
            shared[cell] &= line.cells;
        }
    }
    // Of two cells that dominate each other, the lower stays.
    let dominated = |cell: usize| {
        members(shared[cell] & allowed).any(|other| other < cell || shared[other] >> cell & 1 == 0)
    };
    let mut cells: Vec<usize> = members(allowed).filter(|&cell| !dominated(cell)).collect();
    cells.sort_unstable_by_key(|&cell| (Reverse(weight[cell]), cell));
    cells
}
