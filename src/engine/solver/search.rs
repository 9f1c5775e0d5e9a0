//! The exact search. It answers one question, yes or no: can the attacker force a win?
//!
//! With only two scores, alpha-beta comes down to this: the attacker needs one move that wins, and
//! the defender needs one move that holds.

use super::chain::wins_by_chain;
use super::moves::{attacks, defences};
use super::pairing::pairing;
use super::position::{Cells, LinePosition, UNLIMITED};
use super::symmetry::{Symmetry, canonical, symmetries};
use super::zone::{Proof, with_dominators, without_threats};
use crate::ch3::Grid;
use crate::engine::bits::several;
use crate::engine::budget::{Budget, OutOfBudget};
use crate::engine::table::{PositionKey, ProofTable};

/// With more marks than this, a mirror image is too rare to be worth looking for.
const MAX_MIRRORED_MARKS: u32 = 8;

/// How many of the defender's moves get a quick test before any of them is searched.
const QUICK_TESTS: usize = 8;

/// The longest chain of threats that is tried ahead of the full search.
const MAX_CHAIN: u8 = 3;

/// What has been proved about a position with the attacker to move.
#[derive(Clone, Copy, Default)]
struct ProofEntry {
    /// This many moves are enough to win.
    enough: Option<u8>,
    /// This many are not.
    too_few: u8,
    /// The zone of that defence.
    zone: Cells,
}

/// The search, with what it has learnt about one shape of board.
pub struct Solver {
    table: ProofTable<ProofEntry>,
    symmetries: Vec<Symmetry>,
    cells: u32,
}

impl Solver {
    /// A solver for boards of the shape of `grid`, whose table stays within `bytes`.
    pub fn new(grid: &Grid, bytes: usize) -> Solver {
        Solver {
            table: ProofTable::new(bytes),
            symmetries: symmetries(grid.rows(), grid.cols()),
            cells: (grid.rows() * grid.cols()) as u32,
        }
    }

    /// Answers the question with the attacker to move.
    pub fn attack(
        &mut self,
        position: &LinePosition,
        budget: &mut Budget,
    ) -> Result<Proof, OutOfBudget> {
        budget.visit()?;
        if position.threats(&position.attack) != 0 {
            return Ok(Proof::Wins);
        }
        let must_block = position.threats(&position.defence);
        if position.attack.is_empty() || several(must_block) {
            return Ok(Proof::Holds(without_threats(position, must_block)));
        }
        if must_block != 0 {
            let blocked = position.after_attack(must_block.trailing_zeros() as usize);
            return Ok(match self.defend(&blocked, budget)? {
                Proof::Wins => Proof::Wins,
                Proof::Holds(zone) => Proof::Holds(without_threats(position, zone | must_block)),
            });
        }
        // The defender has no threat, so it has no answer to a fork.
        if position.fork_stoppers().is_some() {
            return Ok(Proof::Wins);
        }
        if let Some(proof) = self.quick_answer(position) {
            return Ok(proof);
        }
        let start = budget.nodes;
        let proof = match wins_by_chain(position, MAX_CHAIN, budget)? {
            true => Proof::Wins,
            false => self.try_attacks(position, budget)?,
        };
        self.remember(position, proof, budget.nodes - start);
        Ok(proof)
    }

    /// Tries the attacker's moves, until one wins or all are refuted.
    fn try_attacks(
        &mut self,
        position: &LinePosition,
        budget: &mut Budget,
    ) -> Result<Proof, OutOfBudget> {
        let mut unrefuted = position.free;
        let mut zone = 0;
        for cell in attacks(position) {
            if unrefuted >> cell & 1 == 0 {
                continue;
            }
            let Proof::Holds(needed) = self.defend(&position.after_attack(cell), budget)? else {
                return Ok(Proof::Wins);
            };
            // With a limit on moves, a zone leaves out the lines dropped as too slow, so is no use.
            if position.moves == UNLIMITED {
                unrefuted &= needed;
                zone |= needed;
            }
        }
        Ok(Proof::Holds(match position.moves {
            UNLIMITED => with_dominators(position, zone, unrefuted),
            _ => position.free,
        }))
    }

    /// Answers the question with the defender to move.
    pub fn defend(
        &mut self,
        position: &LinePosition,
        budget: &mut Budget,
    ) -> Result<Proof, OutOfBudget> {
        budget.visit()?;
        if position.attack.is_empty() || position.threats(&position.defence) != 0 {
            return Ok(Proof::Holds(position.free));
        }
        let must_block = position.threats(&position.attack);
        let cells = if several(must_block) {
            return Ok(Proof::Wins);
        } else if must_block != 0 {
            vec![must_block.trailing_zeros() as usize]
        } else if let Some(stoppers) = position.fork_stoppers() {
            // A coming fork must be stopped, or delayed by a threat that has to be blocked first.
            defences(position, stoppers | position.cells_of(&position.defence, 2))
        } else {
            defences(position, position.free)
        };
        // If a later move holds without a search, the earlier ones need not be searched.
        if cells.len() > 1 {
            for &cell in cells.iter().take(QUICK_TESTS) {
                if let Some(Proof::Holds(zone)) = self.quick_answer(&position.after_defence(cell)) {
                    return Ok(Proof::Holds(zone | 1 << cell));
                }
            }
        }
        for cell in cells {
            if let Proof::Holds(zone) = self.attack(&position.after_defence(cell), budget)? {
                return Ok(Proof::Holds(zone | 1 << cell));
            }
        }
        Ok(Proof::Wins)
    }

    /// The answer with the attacker to move, if the table or a pairing gives it without a search.
    fn quick_answer(&self, position: &LinePosition) -> Option<Proof> {
        let (key, mirrored) = self.key(position);
        if let Some(known) = self.table.get(key) {
            if known.enough.is_some_and(|moves| moves <= position.moves) {
                return Some(Proof::Wins);
            }
            if position.moves <= known.too_few {
                let zone = if mirrored { Cells::MAX } else { known.zone };
                return Some(Proof::Holds(zone & position.free));
            }
        }
        pairing(position).map(Proof::Holds)
    }

    /// Stores a proof that took `nodes` to find.
    fn remember(&mut self, position: &LinePosition, proof: Proof, nodes: u64) {
        let (key, mirrored) = self.key(position);
        let mut known = self.table.get(key).unwrap_or_default();
        match proof {
            Proof::Wins => known.enough = Some(position.moves),
            Proof::Holds(zone) => {
                known.too_few = position.moves;
                known.zone = if mirrored { Cells::MAX } else { zone };
            }
        }
        self.table.put(key, known, nodes);
    }

    /// The position's key, and whether that is a mirror image's, which its zone would not fit.
    fn key(&self, position: &LinePosition) -> (PositionKey, bool) {
        let own = position.key();
        if self.cells - position.free.count_ones() > MAX_MIRRORED_MARKS {
            return (own, false);
        }
        let least = canonical(own, &self.symmetries);
        (least, least != own)
    }
}
