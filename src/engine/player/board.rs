//! A board of any size, on which every free cell knows its shapes.
//!
//! A move changes only the shapes along its four tracks. So the searches never scan for patterns,
//! and the score is a running sum.

use super::shape::{Force, LineShape, ShapeTable, gaps};
use super::tracks::Tracks;
use super::weights::TEMPO;
use super::worth::{CellShapes, NO_SHAPES, WorthTable};
use crate::boards::{cells, mover};
use crate::ch1::Mark;
use crate::ch3::{Dice, Grid};
use crate::engine::bits::members;
use crate::engine::table::PositionKey;

/// Enough words of 64 bits for the cells of a 20 by 20 board.
const WORDS: usize = 7;

/// Running sums over the free cells. Whatever comes in twos is indexed by `Mark as usize`.
#[derive(Clone, Copy, Default)]
struct Sums {
    /// The score for each side, if it were to move.
    score: [i32; 2],
    /// How many cells have each force. The count of `Quiet` starts at 0, and is never read.
    forces: [[i16; Force::Five as usize + 1]; 2],
    /// The cells that make a four or better, as bits.
    fours: [[u64; WORDS]; 2],
}

impl Sums {
    /// Corrects the sums for a cell whose shapes change.
    #[inline(always)]
    fn replace(
        &mut self,
        cell: usize,
        old: [CellShapes; 2],
        new: [CellShapes; 2],
        worths: WorthTable,
    ) {
        for side in 0..2 {
            let old = worths.of(old[side]);
            let new = worths.of(new[side]);
            self.score[side] += i32::from(new.score[0]) - i32::from(old.score[0]);
            self.score[1 - side] += i32::from(new.score[1]) - i32::from(old.score[1]);
            if old.force != new.force {
                self.forces[side][old.force as usize] -= 1;
                self.forces[side][new.force as usize] += 1;
                let flips = (old.force >= Force::Four) != (new.force >= Force::Four);
                self.fours[side][cell / 64] ^= u64::from(flips) << (cell % 64);
            }
        }
    }
}

/// The position.
pub struct ShapeBoard {
    /// The side to move.
    pub mover: Mark,
    k: usize,
    tracks: Tracks,
    shapes: ShapeTable,
    worths: WorthTable,
    cell_shapes: Vec<[CellShapes; 2]>,
    /// The shapes that were written over, so that moves can be taken back.
    journal: Vec<(u16, [CellShapes; 2])>,
    sums: Sums,
    /// A random number for each mark on each cell. `hash` is the XOR of those on the board.
    codes: Vec<[PositionKey; 2]>,
    hash: PositionKey,
    /// For each cell, the square of its distance from the centre in half cells, to break ties.
    pub distance: Vec<u16>,
    /// The cells that were free before the search played any move.
    pub first_moves: Vec<usize>,
}

impl ShapeBoard {
    /// The position on `grid`, which has at most 20 rows and 20 columns.
    pub fn new(grid: &Grid, k: usize) -> ShapeBoard {
        let count = grid.rows() * grid.cols();
        let mut dice = Dice::new(0);
        let mut code = || [(); 2].map(|()| dice.roll(usize::MAX) as u64);
        let squared = |index: usize, side| (2 * index + 1).abs_diff(side).pow(2) as u16;
        let distance = |(row, col)| squared(row, grid.rows()) + squared(col, grid.cols());
        let mut board = ShapeBoard {
            mover: mover(grid),
            k,
            tracks: Tracks::new(grid.rows(), grid.cols(), k),
            shapes: ShapeTable::new(k),
            worths: WorthTable::new(),
            cell_shapes: vec![NO_SHAPES; count],
            journal: Vec::new(),
            sums: Sums::default(),
            codes: (0..count).map(|_| [code(), code()]).collect(),
            hash: [0; 2],
            distance: cells(grid).map(distance).collect(),
            first_moves: Vec::new(),
        };
        for (index, cell) in cells(grid).enumerate() {
            match grid[cell] {
                Some(mark) => board.toggle(index, mark),
                None => board.first_moves.push(index),
            }
        }
        for &cell in &board.first_moves {
            let shapes = &mut board.cell_shapes[cell];
            for direction in 0..4 {
                let [x, o] = board.shapes.get(board.tracks.window(cell, direction));
                *shapes = [shapes[0].with(direction, x), shapes[1].with(direction, o)];
            }
            board.sums.replace(cell, NO_SHAPES, *shapes, board.worths);
        }
        board
    }

    /// Plays `cell`, runs `search` on the result, and takes the move back.
    pub fn after<T>(&mut self, cell: usize, search: impl FnOnce(&mut ShapeBoard) -> T) -> T {
        let sums = self.sums;
        let entries = self.journal.len();
        self.place(cell);
        let result = self.after_passing(search);
        self.toggle(cell, self.mover);
        // A move writes to each cell only once, so the order does not matter.
        for (cell, shapes) in self.journal.drain(entries..) {
            self.cell_shapes[usize::from(cell)] = shapes;
        }
        self.sums = sums;
        result
    }

    /// Runs `search` as if it were the other side's turn.
    pub fn after_passing<T>(&mut self, search: impl FnOnce(&mut ShapeBoard) -> T) -> T {
        self.mover = self.mover.other();
        let result = search(self);
        self.mover = self.mover.other();
        result
    }

    fn toggle(&mut self, cell: usize, mark: Mark) {
        self.tracks.toggle(cell, mark);
        let code = self.codes[cell][mark as usize];
        self.hash = [self.hash[0] ^ code[0], self.hash[1] ^ code[1]];
    }

    /// Puts the mover's mark on `cell`, and brings the free cells around it up to date.
    fn place(&mut self, cell: usize) {
        self.toggle(cell, self.mover);
        let mut sums = self.sums;
        let worths = self.worths;
        let cell_shapes = &mut self.cell_shapes[..];
        let before = std::mem::replace(&mut cell_shapes[cell], NO_SHAPES);
        sums.replace(cell, before, NO_SHAPES, worths);
        self.journal.push((cell as u16, before));
        for direction in 0..4 {
            for (near, window) in self.tracks.around(cell, direction) {
                let old = cell_shapes[near];
                let [x, o] = self.shapes.get(window);
                let new = [old[0].with(direction, x), old[1].with(direction, o)];
                cell_shapes[near] = new;
                sums.replace(near, old, new, worths);
                self.journal.push((near as u16, old));
            }
        }
        self.sums = sums;
    }

    /// Identifies the position. Two positions share one only by a chance of about 1 in 2^128.
    pub fn key(&self) -> PositionKey {
        self.hash.map(|half| if self.mover == Mark::X { half } else { !half })
    }

    /// How good the position looks for the side to move.
    pub fn score(&self) -> i32 {
        let [own, enemy] = [self.mover, self.mover.other()].map(|m| self.sums.score[m as usize]);
        // The weights favour the twos and threes of the side to move. With k under 5 even an empty
        // board is full of those, so that favour is cancelled out.
        TEMPO + if self.k < 5 { (own - enemy) / 2 } else { own }
    }

    /// How good a move on `cell` looks, before any search.
    pub fn appeal(&self, cell: usize) -> i32 {
        let appeal = |mark| self.worths.of(self.shapes_at(cell, mark)).appeal.map(i32::from);
        appeal(self.mover)[0] + appeal(self.mover.other())[1]
    }

    /// The shapes that `mark` would make on `cell`.
    pub fn shapes_at(&self, cell: usize, mark: Mark) -> CellShapes {
        self.cell_shapes[cell][mark as usize]
    }

    /// The force of a move by `mark` on `cell`.
    pub fn force(&self, cell: usize, mark: Mark) -> Force {
        self.worths.of(self.shapes_at(cell, mark)).force
    }

    /// On how many cells `mark` has exactly this force.
    pub fn count(&self, mark: Mark, force: Force) -> i16 {
        self.sums.forces[mark as usize][force as usize]
    }

    /// Whether `mark` can make a four or better.
    pub fn has_four(&self, mark: Mark) -> bool {
        self.sums.fours[mark as usize] != [0; WORDS]
    }

    /// The cells where `mark` has the force `least` or more, which must be a four or better.
    pub fn fours(&self, mark: Mark, least: Force) -> impl Iterator<Item = usize> {
        let words = self.sums.fours[mark as usize].iter().enumerate();
        let cells = words.flat_map(|(nth, &word)| members(word).map(move |bit| 64 * nth + bit));
        cells.filter(move |&cell| self.force(cell, mark) >= least)
    }

    /// The cells where `mark` would win at once.
    pub fn threats(&self, mark: Mark) -> impl Iterator<Item = usize> {
        self.fours(mark, Force::Five).take(self.count(mark, Force::Five) as usize)
    }

    /// The cells that `mark` would threaten after a move on `cell`.
    pub fn threats_after(&self, cell: usize, mark: Mark) -> Vec<usize> {
        let mut cells = Vec::new();
        let shapes = self.shapes_at(cell, mark).shapes();
        for direction in (0..4).filter(|&direction| shapes[direction] >= LineShape::Four) {
            let window = self.tracks.window(cell, direction);
            let window = [window[mark as usize], window[mark.other() as usize]];
            let single = gaps(window, self.k).filter(|gap| gap.is_power_of_two());
            let bits = members(single.fold(0, |all, gap| all | gap));
            cells.extend(bits.map(|bit| self.tracks.cell_at(cell, direction, bit)));
        }
        cells
    }

    /// The free cells on a live line of either side.
    pub fn live_cells(&self) -> impl Iterator<Item = usize> {
        let all = self.cell_shapes.iter().enumerate();
        all.filter(|(_, shapes)| **shapes != NO_SHAPES).map(|(cell, _)| cell)
    }
}
