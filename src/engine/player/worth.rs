//! What the four shapes of a cell are worth together, as one table lookup.

use std::sync::OnceLock;

use super::shape::{Force, Shape};
use super::weights::{ATTACK, DEFENCE, MOVER, Pairs, WAITER};

/// One side's shapes on a cell, with four bits for each direction. A taken cell has none.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Star(u16);

impl Star {
    /// The same star with another shape in one direction.
    pub fn with(self, direction: usize, shape: Shape) -> Star {
        Star(self.0 & !(15 << (4 * direction)) | (shape as u16) << (4 * direction))
    }

    /// The shape in each direction.
    pub fn shapes(self) -> [Shape; 4] {
        [0, 4, 8, 12].map(|shift| Shape::ALL[usize::from(self.0 >> shift & 15)])
    }

    /// Whether the shape in some direction is `least` or better.
    pub fn reaches(self, least: Shape) -> bool {
        [0, 4, 8, 12].iter().any(|shift| self.0 >> shift & 15 >= least as u16)
    }

    /// Whether no live line passes through the cell.
    pub fn is_dead(self) -> bool {
        self.0 == 0
    }
}

/// What a star is worth. Each pair is for when its owner is to move, and for when it is not.
#[derive(Clone, Copy, Default)]
pub struct Worth {
    /// Its part in the score of the position, for the side to move.
    pub score: [i16; 2],
    /// How much it draws the side to move to the cell.
    pub appeal: [i16; 2],
    /// How hard a mark there presses.
    pub force: Force,
}

/// The worth of every star.
#[derive(Clone, Copy)]
pub struct Worths(&'static [Worth; 1 << 16]);

impl Worths {
    /// The first call builds the table.
    pub fn new() -> Worths {
        static TABLE: OnceLock<Vec<Worth>> = OnceLock::new();
        Worths(TABLE.get_or_init(tabulate)[..].try_into().expect("one entry for each u16"))
    }

    /// The worth of `star`.
    pub fn of(self, star: Star) -> &'static Worth {
        &self.0[usize::from(star.0)]
    }
}

fn tabulate() -> Vec<Worth> {
    let mut stars = vec![Star::default()];
    for direction in 0..4 {
        let grown = |star: Star| Shape::ALL.map(|shape| star.with(direction, shape));
        stars = stars.into_iter().flat_map(grown).collect();
    }
    let mut table = vec![Worth::default(); 1 << 16];
    for star in stars.into_iter().filter(|star| !star.is_dead()) {
        let mut shapes = star.shapes();
        shapes.sort_unstable();
        table[usize::from(star.0)] = Worth {
            score: [sum(&MOVER, shapes), sum(&WAITER, shapes)],
            appeal: [sum(&ATTACK, shapes), sum(&DEFENCE, shapes)],
            force: Force::of(shapes),
        };
    }
    table
}

/// The weights of all six pairs among four sorted shapes. A five ends the game, and needs none.
fn sum(weights: &Pairs, shapes: [Shape; 4]) -> i16 {
    let [a, b, c, d] = shapes.map(|shape| shape.min(Shape::OpenFour) as usize);
    weights[d][c] + weights[d][b] + weights[d][a] + weights[c][b] + weights[c][a] + weights[b][a]
}
