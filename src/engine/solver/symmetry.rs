//! Turning or mirroring the board changes nothing about the game.

use crate::engine::bits::members;
use crate::engine::table::PositionKey;

/// One way to turn or mirror the board: the new place of each cell.
pub type Symmetry = Vec<u8>;

/// The three symmetries of a rectangle or the seven of a square, without the one that does nothing.
pub fn symmetries(rows: usize, cols: usize) -> Vec<Symmetry> {
    let count = if rows == cols { 8 } else { 4 };
    let image = |way: usize, cell: usize| {
        let row = if way & 1 == 0 { cell / cols } else { rows - 1 - cell / cols };
        let col = if way & 2 == 0 { cell % cols } else { cols - 1 - cell % cols };
        (if way & 4 == 0 { row * cols + col } else { col * cols + row }) as u8
    };
    (1..count).map(|way| (0..rows * cols).map(|cell| image(way, cell)).collect()).collect()
}

/// The least of `key` and its images, which is the same for all of them.
pub fn canonical(key: PositionKey, symmetries: &[Symmetry]) -> PositionKey {
    let image = |symmetry: &Symmetry| {
        key.map(|cells| members(cells).fold(0, |image, cell| image | 1 << symmetry[cell]))
    };
    symmetries.iter().map(image).fold(key, PositionKey::min)
}
