//! Turning or mirroring the board changes nothing about the game.

use super::position::Cells;
use crate::engine::bits::members;
use crate::engine::table::Key;

/// One way to lay the board on itself: where each cell lands.
pub struct Symmetry([u8; 64]);

impl Symmetry {
    /// The three symmetries of a rectangle or the seven of a square, besides leaving it alone.
    pub fn all(rows: usize, cols: usize) -> Vec<Symmetry> {
        let count = if rows == cols { 8 } else { 4 };
        let symmetry = |way: usize| {
            let mut image = [0; 64];
            for (cell, image) in image.iter_mut().enumerate().take(rows * cols) {
                let (row, col) = (cell / cols, cell % cols);
                let row = if way & 1 == 0 { row } else { rows - 1 - row };
                let col = if way & 2 == 0 { col } else { cols - 1 - col };
                let (row, col) = if way & 4 == 0 { (row, col) } else { (col, row) };
                *image = (row * cols + col) as u8;
            }
            Symmetry(image)
        };
        (1..count).map(symmetry).collect()
    }

    /// Where `cells` land.
    pub fn apply(&self, cells: Cells) -> Cells {
        members(cells).fold(0, |image, cell| image | 1 << self.0[cell])
    }
}

/// The least of `key` and its images, which is the same for all of them.
pub fn canonical(key: Key, symmetries: &[Symmetry]) -> Key {
    let images = symmetries.iter().map(|s| key.map(|cells| s.apply(cells)));
    images.fold(key, Key::min)
}
