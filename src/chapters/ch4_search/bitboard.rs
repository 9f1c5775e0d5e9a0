//! Step 4.6: one side's marks as the bits of a number. Bit `i` is index `i`.
//!
//! ```text
//! X X .
//! . X .     is 0b000_010_011: the top left cell is the bit on the right
//! . . .
//! ```

use arraycade::ch1::{Board, Mark};

const MASKS: [u16; 8] = [
    0b000_000_111,
    0b000_111_000,
    0b111_000_000,
    0b001_001_001,
    0b010_010_010,
    0b100_100_100,
    0b100_010_001,
    0b001_010_100,
];

/// The cells that hold `mark`.
pub fn bits(board: &Board, mark: Mark) -> u16 {
    let mut bits = 0;
    for (index, &slot) in board.iter().enumerate() {
        if slot == Some(mark) {
            bits |= 1 << index;
        }
    }
    bits
}

/// Whether `mine` covers a whole line.
pub fn has_line(mine: u16) -> bool {
    MASKS.iter().any(|&mask| mask & !mine == 0)
}

/// The free cells that would complete a line for `mine`.
pub fn winning_bits(mine: u16, theirs: u16) -> u16 {
    let mut cells = 0;
    for mask in MASKS {
        let missing = mask & !mine;
        if missing.count_ones() == 1 {
            cells |= missing;
        }
    }
    cells & !theirs
}
