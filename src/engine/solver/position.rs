//! A position as the solver sees it: the free cells, and the lines that are still live.
//!
//! A set of cells is a `u64`, with one bit a cell:
//!
//! ```text
//! X X .      0 1 2      free          0b111_101_100
//! . O .      3 4 5      the top row   0b000_000_111, missing 1
//! . . .      6 7 8
//! ```
//!
//! A move drops the lines that it blocks, so the deeper the search goes, the less it has to read.

use crate::boards::{cells, holding, mover};
use crate::ch3::{DIRECTIONS, Grid};
use crate::engine::bits::members;
use crate::engine::table::PositionKey;

/// The largest board that the solver takes.
pub const MAX_SOLVED_CELLS: usize = 64;

/// A set of cells.
pub type Cells = u64;

/// A number of moves that stands for "however long it takes".
pub const UNLIMITED: u8 = u8::MAX;

/// A live line.
#[derive(Clone, Copy)]
pub struct LiveLine {
    /// All k cells, free or not.
    pub cells: Cells,
    /// How many of them are free.
    pub missing: u8,
}

/// One question: can the attacker complete a line in `moves` moves, before the defender does?
#[derive(Clone)]
pub struct LinePosition {
    /// The cells without a mark.
    pub free: Cells,
    /// The attacker's live lines.
    pub attack: Vec<LiveLine>,
    /// The defender's live lines.
    pub defence: Vec<LiveLine>,
    /// How many moves the attacker has left. A line that is missing more counts as dead.
    pub moves: u8,
}

impl LinePosition {
    /// The position on `grid`, with the side to move as the attacker.
    pub fn new(grid: &Grid, k: usize) -> LinePosition {
        assert!(grid.rows() * grid.cols() <= MAX_SOLVED_CELLS, "too many cells to solve");
        let bit = |(row, col): (usize, usize)| -> Cells { 1 << (row * grid.cols() + col) };
        let bits = |slot| holding(grid, slot).into_iter().map(bit).sum::<Cells>();
        let free = bits(None);
        let mut lines = Vec::new();
        for (down, right) in DIRECTIONS {
            for (row, col) in cells(grid) {
                let nth =
                    |n| (row.wrapping_add_signed(down * n), col.wrapping_add_signed(right * n));
                let (last_row, last_col) = nth(k as isize - 1);
                if last_row < grid.rows() && last_col < grid.cols() {
                    let cells = (0..k as isize).map(nth).map(bit).sum::<Cells>();
                    lines.push(LiveLine { cells, missing: (cells & free).count_ones() as u8 });
                }
            }
        }
        let avoiding = |enemy| surviving(&lines, 0, bits(Some(enemy)), UNLIMITED);
        let attacker = mover(grid);
        LinePosition {
            free,
            attack: avoiding(attacker.other()),
            defence: avoiding(attacker),
            moves: UNLIMITED,
        }
    }

    /// The same board, with the roles exchanged.
    pub fn swapped(&self) -> LinePosition {
        let mut swapped = self.clone();
        std::mem::swap(&mut swapped.attack, &mut swapped.defence);
        swapped
    }

    /// The same board, where the attacker has only `moves` moves.
    pub fn within(&self, moves: u8) -> LinePosition {
        self.after(0, moves)
    }

    /// The position after the attacker takes `cell`.
    pub fn after_attack(&self, cell: usize) -> LinePosition {
        self.after(1 << cell, self.moves - u8::from(self.moves != UNLIMITED))
    }

    /// The position after the attacker gains the cell in `taken`, if any, and has `moves` left.
    fn after(&self, taken: Cells, moves: u8) -> LinePosition {
        LinePosition {
            free: self.free & !taken,
            attack: surviving(&self.attack, taken, 0, moves),
            defence: surviving(&self.defence, 0, taken, moves),
            moves,
        }
    }

    /// The position after the defender takes `cell`.
    pub fn after_defence(&self, cell: usize) -> LinePosition {
        LinePosition {
            free: self.free & !(1 << cell),
            attack: surviving(&self.attack, 0, 1 << cell, self.moves),
            defence: surviving(&self.defence, 1 << cell, 0, self.moves - 1),
            moves: self.moves,
        }
    }

    /// For each side, its marks on live lines, together with the free cells on any live line.
    ///
    /// Both sides' live lines can be rebuilt from this, so equal keys mean equal games: there are
    /// no collisions. Marks that no longer matter are left out, so many boards share a key.
    pub fn key(&self) -> PositionKey {
        let union = |lines: &[LiveLine]| lines.iter().fold(0, |all, line| all | line.cells);
        let attack = union(&self.attack);
        let defence = union(&self.defence);
        [attack | (defence & self.free), defence | (attack & self.free)]
    }

    /// The cells that complete one of `lines` at once.
    pub fn threats(&self, lines: &[LiveLine]) -> Cells {
        self.cells_of(lines, 1)
    }

    /// The free cells on any of `lines` that is missing exactly `missing`.
    pub fn cells_of(&self, lines: &[LiveLine], missing: u8) -> Cells {
        self.gaps(lines, missing).fold(0, |all, gap| all | gap)
    }

    /// The free cells of each of `lines` that is missing exactly `missing`.
    fn gaps(&self, lines: &[LiveLine], missing: u8) -> impl Iterator<Item = Cells> + Clone {
        let chosen = lines.iter().filter(move |line| line.missing == missing);
        chosen.map(|line| line.cells & self.free)
    }

    /// If the attacker has a fork to play, the cells where one mark would spoil every such fork.
    pub fn fork_stoppers(&self) -> Option<Cells> {
        let pairs = self.gaps(&self.attack, 2);
        let mut seen = 0;
        let mut seen_twice = 0;
        for pair in pairs.clone() {
            seen_twice |= seen & pair;
            seen |= pair;
        }
        let stoppers = members(seen_twice).filter_map(|cell| {
            let through = pairs.clone().filter(|pair| pair >> cell & 1 == 1);
            let fork = through.fold(0, |all, pair| all | pair);
            match fork.count_ones() - 1 {
                1 => None,            // Both lines would threaten the same cell.
                2 => Some(fork),      // Taking either threat away is enough.
                _ => Some(1 << cell), // Two threats would remain.
            }
        });
        stoppers.reduce(|all, these| all & these)
    }
}

/// One side's `lines` after it gains the cell in `gained` and loses the cells in `lost`.
fn surviving(lines: &[LiveLine], gained: Cells, lost: Cells, moves: u8) -> Vec<LiveLine> {
    // Every line is written, and a dead one is then written over. That is quicker than an `if`,
    // whose outcome the processor could not guess.
    let mut live = lines.to_vec();
    let mut count = 0;
    for &LiveLine { cells, missing } in lines {
        let missing = missing - u8::from(cells & gained != 0);
        live[count] = LiveLine { cells, missing };
        count += usize::from((cells & lost == 0) & (missing <= moves));
    }
    live.truncate(count);
    live
}
