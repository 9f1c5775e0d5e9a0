//! A defence seldom needs the whole board. The free cells that it does need are its **zone**.
//!
//! The invariant: *the attacker could not win even if given every free cell outside the zone.*
//! So once one move of the attacker is refuted, all the moves outside that zone are refuted too.
//!
//! - The zone of a pairing is the paired cells.
//! - The zone of a defender's move is its cell, and the zone of what follows.
//! - The zone of an attacker's turn is the union of the zones that refuted its moves.
//!
//! The functions here widen a zone where the search has skipped some moves.

use super::position::{Cells, LinePosition};
use crate::engine::bits::{members, several};

/// The answer to "can the attacker force a win?"
#[derive(Clone, Copy, PartialEq)]
pub enum Proof {
    /// Yes.
    Wins,
    /// No: the defender holds, within this zone.
    Holds(Cells),
}

/// Widens `zone` for an attacker who is made to block.
///
/// A side that can win at once need not block. So the cells given away must make no threat: every
/// line has to keep two cells in the zone. The attacker must have no threat as it is.
pub fn without_threats(position: &LinePosition, mut zone: Cells) -> Cells {
    for line in &position.attack {
        while !several(line.cells & zone) {
            zone |= lowest(line.cells & position.free & !zone);
        }
    }
    zone
}

/// Widens `zone` for the `skipped` moves, which were dominated and so never tried.
///
/// A move is no better than the one that dominates it only while that one can still be played. So
/// one such cell must be kept from the attacker.
pub fn with_dominators(position: &LinePosition, mut zone: Cells, skipped: Cells) -> Cells {
    for cell in members(skipped) {
        let lines = position.attack.iter().chain(&position.defence);
        let through = lines.filter(|line| line.cells >> cell & 1 == 1);
        let dominators = through.fold(position.free & !skipped, |all, line| all & line.cells);
        if dominators & zone == 0 {
            zone |= lowest(dominators);
        }
    }
    zone
}

/// The set of just the lowest member.
fn lowest(cells: Cells) -> Cells {
    cells & cells.wrapping_neg()
}
