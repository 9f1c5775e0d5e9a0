//! What the four shapes of a cell are worth together, as one table lookup.

use std::sync::LazyLock;

use super::shape::{Force, LineShape};
use super::weights::{ATTACK, DEFENCE, MOVER, Pairs, WAITER};

/// One side's shapes on a cell, with four bits for each direction.
#[derive(Clone, Copy, PartialEq)]
pub struct CellShapes(u16);

/// Both sides' shapes on a cell that is taken, or on no live line.
pub const NO_SHAPES: [CellShapes; 2] = [CellShapes(0); 2];

impl CellShapes {
    /// The same, with another shape in one direction.
    pub fn with(self, direction: usize, shape: LineShape) -> CellShapes {
        CellShapes(self.0 & !(15 << (4 * direction)) | (shape as u16) << (4 * direction))
    }

    /// The shape in each direction.
    pub fn shapes(self) -> [LineShape; 4] {
        [0, 4, 8, 12].map(|shift| LineShape::ALL[usize::from(self.0 >> shift & 15)])
    }

    /// Whether the shape in some direction is `least` or better.
    pub fn reaches(self, least: LineShape) -> bool {
        [0, 4, 8, 12].iter().any(|shift| self.0 >> shift & 15 >= least as u16)
    }
}

/// What a cell's shapes are worth: first when their owner is to move, and then when it is not.
#[derive(Default)]
pub struct Worth {
    /// Its part in the score of the position, for the side to move.
    pub score: [i16; 2],
    /// How good a move on the cell looks, before any search.
    pub appeal: [i16; 2],
    /// How strongly a mark there forces the other side to answer.
    pub force: Force,
}

/// A table with the worth of every combination of shapes.
#[derive(Clone, Copy)]
pub struct WorthTable(&'static [Worth; 1 << 16]);

impl WorthTable {
    /// The first call builds the table.
    pub fn new() -> WorthTable {
        static TABLE: LazyLock<Vec<Worth>> = LazyLock::new(|| (0..=u16::MAX).map(worth).collect());
        WorthTable(TABLE[..].try_into().expect("one entry for each u16"))
    }

    pub fn of(self, shapes: CellShapes) -> &'static Worth {
        &self.0[usize::from(shapes.0)]
    }
}

fn worth(bits: u16) -> Worth {
    // Some numbers have four bits that stand for no shape.
    if bits == 0 || [0, 4, 8, 12].iter().any(|shift| bits >> shift & 15 > LineShape::Five as u16) {
        return Worth::default();
    }
    let mut shapes = CellShapes(bits).shapes();
    shapes.sort_unstable();
    Worth {
        score: [sum(&MOVER, shapes), sum(&WAITER, shapes)],
        appeal: [sum(&ATTACK, shapes), sum(&DEFENCE, shapes)],
        force: Force::of(shapes),
    }
}

/// The weights of all six pairs among four sorted shapes. A five ends the game, and needs none.
fn sum(weights: &Pairs, shapes: [LineShape; 4]) -> i16 {
    let [a, b, c, d] = shapes.map(|shape| shape.min(LineShape::OpenFour) as usize);
    weights[d][c] + weights[d][b] + weights[d][a] + weights[c][b] + weights[c][a] + weights[b][a]
}
