//! The marks, as bits along each **track**: a whole row, column or diagonal.
//!
//! A track has one `u64` for each side. The cells beyond its ends count as marks of both sides,
//! so the window around any cell is one shift and one mask away. With k = 3:
//!
//! ```text
//! track        X . O .
//! X's bits 1 1 1 0 0 0 1 1
//! O's bits 1 1 0 0 1 0 1 1
//! ```

use super::shape::Window;
use crate::ch1::Mark;
use crate::ch3::DIRECTIONS;
use crate::engine::bits::members;

/// Which track a cell is on, and how far along.
#[derive(Clone, Copy)]
struct Location {
    track: u16,
    along: u8,
}

/// Every track of a board.
pub struct Tracks {
    /// How far a line reaches from one of its cells: k - 1.
    reach: usize,
    /// The bits of a whole window.
    mask: u64,
    /// For each direction, what one step adds to the index of a cell.
    steps: [usize; 4],
    /// For each cell, its place in each direction.
    places: Vec<[Location; 4]>,
    bits: Vec<[u64; 2]>,
}

impl Tracks {
    /// The tracks of an empty board.
    pub fn new(rows: usize, cols: usize, k: usize) -> Tracks {
        let per_direction = rows + cols;
        let mut bits = vec![[u64::MAX; 2]; 4 * per_direction];
        let places = (0..rows * cols).map(|cell| {
            let row = cell / cols;
            let col = cell % cols;
            let places = [(row, col), (col, row), (row + cols - col, row), (row + col, row)];
            std::array::from_fn(|direction| {
                let (nth, along) = places[direction];
                let track = direction * per_direction + nth;
                bits[track] = bits[track].map(|side| side & !(1 << (along + k - 1)));
                Location { track: track as u16, along: along as u8 }
            })
        });
        let places = places.collect();
        let steps = DIRECTIONS.map(|(down, right)| (down * cols as isize + right) as usize);
        Tracks { reach: k - 1, mask: (1 << (2 * k - 1)) - 1, steps, places, bits }
    }

    /// Puts `mark` on a free cell, or lifts it off a taken one.
    pub fn toggle(&mut self, cell: usize, mark: Mark) {
        for Location { track, along } in self.places[cell] {
            self.bits[usize::from(track)][mark as usize] ^= 1 << (usize::from(along) + self.reach);
        }
    }

    /// The window around `cell`, with X's bits first.
    pub fn window(&self, cell: usize, direction: usize) -> Window {
        let Location { track, along } = self.places[cell][direction];
        self.bits[usize::from(track)].map(|side| side >> along & self.mask)
    }

    /// The free cells within reach of `cell` in one direction, each with its own window.
    pub fn around(&self, cell: usize, direction: usize) -> impl Iterator<Item = (usize, Window)> {
        let Location { track, along } = self.places[cell][direction];
        let ([x, o], mask, reach) = (self.bits[usize::from(track)], self.mask, self.reach);
        let step = self.steps[direction];
        // On some diagonals, this lies above the board.
        let first = cell.wrapping_sub(usize::from(along) * step);
        let free = !(x | o) & mask << along;
        let entry = move |nth| (first.wrapping_add(nth * step), [x >> nth & mask, o >> nth & mask]);
        members(free >> reach).map(entry)
    }

    /// The cell that one bit of the window around `cell` stands for.
    pub fn cell_at(&self, cell: usize, direction: usize, bit: usize) -> usize {
        cell + bit * self.steps[direction] - self.reach * self.steps[direction]
    }
}
