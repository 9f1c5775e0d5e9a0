//! Two ways to see, without a search, that the attacker cannot win. The attacker is to move.
//!
//! Neither shows a draw: the defender may still have a win of its own.

use super::moves::WHOLE;
use super::position::{Cells, Position, members};

/// The bound of Erdős and Selfridge.
///
/// A move doubles the weight of the lines through its cell, and a defender who always takes the
/// heaviest cell keeps the total from growing after the first move. So if that move cannot lift
/// the total to the weight of one complete line, no line is ever completed.
pub fn too_light(position: &Position) -> bool {
    let weights = position.attack.iter().map(|line| WHOLE >> line.missing);
    let total: u32 = weights.sum();
    if total >= WHOLE {
        return false;
    }
    let mut weight = [0; 64];
    for line in &position.attack {
        for cell in members(line.cells & position.free) {
            weight[cell] += WHOLE >> line.missing;
        }
    }
    weight.iter().all(|gain| total + gain < WHOLE)
}

/// Looks for separate pairs of free cells such that every line of the attacker holds a pair.
///
/// The defender then answers a move in a pair with the other half, and so spoils every line.
pub fn pairing(position: &Position) -> Option<Cells> {
    let lines = &position.attack;
    if lines.len() > 64 {
        return None;
    }
    // Sets of lines are bits too.
    let mut through = [0u64; 64];
    let mut uncovered = 0u64;
    for (index, line) in lines.iter().enumerate() {
        uncovered |= 1 << index;
        for cell in members(line.cells & position.free) {
            through[cell] |= 1 << index;
        }
    }
    let mut unpaired = position.free;
    while let Some(tightest) = members(uncovered)
        .map(|index| lines[index].cells & unpaired)
        .min_by_key(|cells| cells.count_ones())
    {
        let mut best = None;
        for a in members(tightest) {
            for b in members(tightest & ((1 << a) - 1)) {
                let covered = (through[a] & through[b] & uncovered).count_ones() as i32;
                let harmed = ((through[a] ^ through[b]) & uncovered).count_ones() as i32;
                best = best.max(Some((4 * covered - harmed, a, b)));
            }
        }
        let (_, a, b) = best?;
        uncovered &= !(through[a] & through[b]);
        unpaired &= !(1 << a | 1 << b);
    }
    Some(position.free & !unpaired)
}
