//! A way to see, with very little search, that the attacker wins.
//!
//! Each threat leaves the defender one move, so a chain of them is cheap to follow. Looking for
//! one first saves the full search from working on a long win when there is a short one.

use super::position::LinePosition;
use crate::engine::bits::{members, several};
use crate::engine::budget::{Budget, OutOfBudget};

/// Whether the attacker, who is to move, wins with a fork after at most `links` threats.
pub fn wins_by_chain(
    position: &LinePosition,
    links: u8,
    budget: &mut Budget,
) -> Result<bool, OutOfBudget> {
    let must_block = position.threats(&position.defence);
    if must_block == 0 && position.fork_stoppers().is_some() {
        return Ok(true);
    }
    if links == 0 || several(must_block) {
        return Ok(false);
    }
    // A threat leads on only if its cell also brings another line nearer.
    let on_lines_missing = |missing| position.cells_of(&position.attack, missing);
    let cells = match must_block {
        0 => on_lines_missing(2) & on_lines_missing(3),
        _ => on_lines_missing(2) & must_block,
    };
    for cell in members(cells) {
        budget.visit()?;
        let next = position.after_attack(cell);
        let threats = next.threats(&next.attack);
        if several(threats) {
            return Ok(true);
        }
        let blocked = next.after_defence(threats.trailing_zeros() as usize);
        if wins_by_chain(&blocked, links - 1, budget)? {
            return Ok(true);
        }
    }
    Ok(false)
}
