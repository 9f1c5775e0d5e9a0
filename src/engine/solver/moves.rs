//! Which moves are worth trying, and in what order.

use super::position::{Cells, LinePosition};
use crate::engine::bits::members;

/// The weight of a complete line. Each missing cell halves it, and k is at most 20.
const WHOLE: u32 = 1 << 20;

/// The attacker's moves, the most promising first.
pub fn attacks(position: &LinePosition) -> Vec<usize> {
    candidates(position, position.free, 1)
}

/// The defender's moves among `allowed`, the most promising first.
///
/// Those that make a threat count extra, as they leave the attacker one move instead of dozens.
pub fn defences(position: &LinePosition, allowed: Cells) -> Vec<usize> {
    candidates(position, allowed, 3)
}

/// The cells of `allowed` that no other dominates, the heaviest first.
///
/// A cell weighs as much as the live lines through it. It is **dominated** when all of those
/// lines also pass through one other cell: a mark there does the same work, and perhaps more.
fn candidates(position: &LinePosition, allowed: Cells, threat_factor: u32) -> Vec<usize> {
    let mut weight = [0; 64];
    let mut shared = [allowed; 64];
    let mut weigh = |cells: Cells, line_weight: u32| {
        for cell in members(cells & allowed) {
            weight[cell] += line_weight;
            shared[cell] &= cells;
        }
    };
    for line in &position.attack {
        weigh(line.cells, 4 * (WHOLE >> line.missing));
    }
    for line in &position.defence {
        let factor = if line.missing == 2 { threat_factor } else { 1 };
        weigh(line.cells, 3 * factor * (WHOLE >> line.missing));
    }
    // Of two cells that dominate each other, the lower stays.
    let dominated = |cell: usize| {
        members(shared[cell]).any(|other| other < cell || shared[other] >> cell & 1 == 0)
    };
    // Plain numbers sort fastest, so a rank packs three: lightness, distance from the middle of
    // the free cells to break ties, and the cell itself.
    let middle = (position.free.trailing_zeros() + position.free.ilog2()) as usize / 2;
    let rank =
        |cell: usize| u64::from(!weight[cell]) << 12 | (cell.abs_diff(middle) << 6 | cell) as u64;
    let mut ranks = Vec::with_capacity(64);
    ranks.extend(members(allowed).filter(|&cell| !dominated(cell)).map(rank));
    ranks.sort_unstable();
    ranks.into_iter().map(|rank| rank as usize % 64).collect()
}
