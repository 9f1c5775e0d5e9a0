//! What step 5.8 is given: a matchbox of beads for each position.

use std::collections::HashMap;

use arraycade::ch1::Board;
use arraycade::ch3::Dice;

/// How many beads a new box has for each free cell.
const FIRST_BEADS: u32 = 4;

/// All that MENACE knows. A cell with more beads is played more often.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Matchboxes {
    /// Only the boxes that have been changed.
    boxes: HashMap<Board, [u32; 9]>,
}

impl Matchboxes {
    /// Boxes that have learned nothing.
    pub fn new() -> Matchboxes {
        Matchboxes::default()
    }

    /// How many beads each index of `board` has. A taken cell has none.
    pub fn beads(&self, board: &Board) -> [u32; 9] {
        match self.boxes.get(board) {
            Some(&beads) => beads,
            None => {
                board.map(|slot| if slot.is_none() { FIRST_BEADS } else { 0 })
            }
        }
    }

    /// The cell, from 1 to 9, of one bead that is picked by chance. `None` on a
    /// full board.
    pub fn pick(&self, board: &Board, dice: &mut Dice) -> Option<usize> {
        let beads = self.beads(board).map(|count| count as usize);
        let total = beads.iter().sum();
        if total == 0 {
            return None;
        }
        let mut bead = dice.roll(total);
        for (index, count) in beads.into_iter().enumerate() {
            if bead < count {
                return Some(index + 1);
            }
            bead -= count;
        }
        None
    }

    /// Adds beads for a free `cell` from 1 to 9, or takes some away. Its last
    /// bead always stays.
    pub fn reward(&mut self, board: &Board, cell: usize, change: i32) {
        let mut beads = self.beads(board);
        beads[cell - 1] = beads[cell - 1].saturating_add_signed(change).max(1);
        self.boxes.insert(*board, beads);
    }
}
