//! Step 4.6: lines as masks, written plainly.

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

/// The cells that hold `mark`. Bit `i` stands for index `i`.
pub fn bits(board: &Board, mark: Mark) -> u16 {
    let mut set = 0;
    for i in 0..9 {
        if board[i] == Some(mark) {
            set |= 1 << i;
        }
    }
    set
}

/// Whether `mine` covers a whole line.
pub fn has_line(mine: u16) -> bool {
    for mask in MASKS {
        if mine & mask == mask {
            return true;
        }
    }
    false
}

/// The free cells that would complete a line for `mine`.
pub fn winning_bits(mine: u16, theirs: u16) -> u16 {
    let mut set = 0;
    for i in 0..9 {
        let bit = 1 << i;
        if (mine | theirs) & bit == 0 && has_line(mine | bit) {
            set |= bit;
        }
    }
    set
}
