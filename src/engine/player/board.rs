//! A board of any size, which keeps its sums up to date as moves are played and taken back.
//!
//! A move changes only the lines through its cell. So the searches never scan for patterns: each
//! cell already knows what the live lines through it are missing.

use crate::ch1::Mark;
use crate::ch3::{Dice, Grid};
use crate::engine::lines::{Span, marks, row_and_col, spans};
use crate::engine::table::Key;
use crate::notation::mover;

/// Sums over one side's live lines.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// Their weight.
    pub weight: i32,
    /// How many are missing one cell: the threats.
    pub ones: i32,
    /// How many are missing two. A move on one of these makes a threat.
    pub twos: i32,
    /// How many are missing three. A move on one of these may prepare a fork.
    pub threes: i32,
}

impl Tally {
    /// The tally of one line.
    fn of_line(held: usize, k: usize) -> Tally {
        let missing = k - held;
        let steep = [0, 1500, 400, 80, 12, 2].get(missing).unwrap_or(&0);
        Tally {
            weight: 1 + (held * held) as i32 + steep,
            ones: i32::from(missing == 1),
            twos: i32::from(missing == 2),
            threes: i32::from(missing == 3),
        }
    }

    /// Adds `other` a number of `times`. Nothing here comes near an overflow, and saying
    /// `wrapping` lets a build with overflow checks add all four fields in one instruction.
    fn add(&mut self, other: Tally, times: i32) {
        self.weight = self.weight.wrapping_add(other.weight.wrapping_mul(times));
        self.ones = self.ones.wrapping_add(other.ones.wrapping_mul(times));
        self.twos = self.twos.wrapping_add(other.twos.wrapping_mul(times));
        self.threes = self.threes.wrapping_add(other.threes.wrapping_mul(times));
    }
}

/// The position. Whatever comes in twos is indexed by `Mark as usize`.
pub struct Board {
    /// The side to move.
    pub mover: Mark,
    free: Vec<bool>,
    spans: Vec<Span>,
    /// For each cell, the lines through it, as indices into `spans`.
    through: Vec<Vec<usize>>,
    /// For each line, how many marks each side has on it.
    held: Vec<[u8; 2]>,
    /// The tally of one live line, by the marks on it.
    by_held: Vec<Tally>,
    /// For each cell, the tally of the live lines through it.
    tallies: [Vec<Tally>; 2],
    totals: [Tally; 2],
    /// A random number for each mark on each cell. `hash` is the XOR of those on the board.
    codes: Vec<[Key; 2]>,
    hash: Key,
    /// For each cell, a measure of its distance from the centre, to break ties.
    remoteness: Vec<u16>,
}

impl Board {
    /// The position on `grid`.
    pub fn new(grid: &Grid, k: usize) -> Board {
        let (cells, spans) = (grid.rows() * grid.cols(), spans(grid, k));
        let mut dice = Dice::new(0);
        let mut code = || [(); 2].map(|()| dice.roll(usize::MAX) as u64);
        let mut board = Board {
            mover: mover(grid),
            free: vec![true; cells],
            through: vec![Vec::new(); cells],
            held: vec![[0; 2]; spans.len()],
            spans,
            by_held: (0..=k).map(|held| Tally::of_line(held, k)).collect(),
            tallies: [(); 2].map(|()| vec![Tally::default(); cells]),
            totals: [Tally::default(); 2],
            codes: (0..cells).map(|_| [code(), code()]).collect(),
            hash: [0; 2],
            remoteness: (0..cells).map(|cell| remoteness(grid, cell)).collect(),
        };
        for line in 0..board.spans.len() {
            for cell in board.spans[line].cells() {
                board.through[cell].push(line);
            }
            board.count(line, Mark::X, board.by_held[0], 1);
            board.count(line, Mark::O, board.by_held[0], 1);
        }
        for (cell, mark) in marks(grid).enumerate() {
            if let Some(mark) = mark {
                board.toggle(cell, mark);
            }
        }
        board
    }

    /// Plays `cell`, runs `search` on the result, and takes the move back.
    pub fn after<T>(&mut self, cell: usize, search: impl FnOnce(&mut Board) -> T) -> T {
        self.toggle(cell, self.mover);
        let result = self.after_passing(search);
        self.toggle(cell, self.mover);
        result
    }

    /// Runs `search` as if it were the other side's turn.
    pub fn after_passing<T>(&mut self, search: impl FnOnce(&mut Board) -> T) -> T {
        self.mover = self.mover.other();
        let result = search(self);
        self.mover = self.mover.other();
        result
    }

    /// Puts `mark` on a free cell, or lifts it off a taken one.
    fn toggle(&mut self, cell: usize, mark: Mark) {
        let placing = self.free[cell];
        let times = if placing { 1 } else { -1 };
        self.free[cell] = !placing;
        let code = self.codes[cell][mark as usize];
        self.hash = [self.hash[0] ^ code[0], self.hash[1] ^ code[1]];
        for nth in 0..self.through[cell].len() {
            let line = self.through[cell][nth];
            let held = &mut self.held[line];
            // The marks on the line, leaving this cell out.
            let own = usize::from(held[mark as usize] - u8::from(!placing));
            let enemy = usize::from(held[mark.other() as usize]);
            held[mark as usize] = own as u8 + u8::from(placing);
            if enemy == 0 {
                let mut growth = self.by_held[own + 1];
                growth.add(self.by_held[own], -1);
                self.count(line, mark, growth, times);
            }
            if own == 0 {
                self.count(line, mark.other(), self.by_held[enemy], -times);
            }
        }
    }

    /// Adds `tally` to the sums that `line` is a part of.
    fn count(&mut self, line: usize, mark: Mark, tally: Tally, times: i32) {
        self.totals[mark as usize].add(tally, times);
        let tallies = &mut self.tallies[mark as usize][..];
        for cell in self.spans[line].cells() {
            tallies[cell].add(tally, times);
        }
    }

    /// A name for the position. Two positions share one only by a chance of about 1 in 2^128.
    pub fn key(&self) -> Key {
        [self.hash[0] ^ self.mover as u64, self.hash[1]]
    }

    /// The tally of all the live lines of `mark`.
    pub fn total(&self, mark: Mark) -> Tally {
        self.totals[mark as usize]
    }

    /// The free cells where the tally of `mark` passes `test`.
    pub fn cells_where(&self, mark: Mark, test: impl Fn(&Tally) -> bool) -> Vec<usize> {
        let cells = self.tallies[mark as usize].iter().enumerate();
        let chosen = cells.filter(|&(cell, tally)| test(tally) && self.free[cell]);
        chosen.map(|(cell, _)| cell).collect()
    }

    /// Every free cell.
    pub fn free_cells(&self) -> Vec<usize> {
        self.cells_where(self.mover, |_| true)
    }

    /// The cells where `mark` would win at once.
    pub fn threats(&self, mark: Mark) -> Vec<usize> {
        match self.total(mark).ones {
            0 => Vec::new(),
            _ => self.cells_where(mark, |tally| tally.ones > 0),
        }
    }

    /// If `mark` has a fork to play, the cells where one mark would spoil every such fork.
    pub fn fork_stoppers(&self, mark: Mark) -> Option<Vec<usize>> {
        if self.total(mark).twos < 2 {
            return None;
        }
        let crossings = self.cells_where(mark, |tally| tally.twos >= 2);
        let stoppers = crossings.into_iter().filter_map(|cell| {
            let fork = self.pairs_through(cell, mark);
            match fork.len() - 1 {
                1 => None,             // Both lines would threaten the same cell.
                2 => Some(fork),       // Taking either threat away is enough.
                _ => Some(vec![cell]), // Two threats would remain.
            }
        });
        stoppers.reduce(|all, these| all.into_iter().filter(|c| these.contains(c)).collect())
    }

    /// The free cells of the lines through `cell` on which `mark` is missing two.
    fn pairs_through(&self, cell: usize, mark: Mark) -> Vec<usize> {
        let mut cells = Vec::new();
        for &line in &self.through[cell] {
            let [own, enemy] = [mark, mark.other()].map(|side| self.held[line][side as usize]);
            if enemy == 0 && self.by_held[usize::from(own)].twos == 1 {
                cells.extend(self.spans[line].cells().filter(|&cell| self.free[cell]));
            }
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// If the other side has a fork to play, every move that does not lose to it straight away:
    /// those that spoil it, and those that put it off with a threat.
    pub fn answers_to_fork(&self) -> Option<Vec<usize>> {
        let mut answers = self.fork_stoppers(self.mover.other())?;
        if self.total(self.mover).twos > 0 {
            let mut threatening = self.cells_where(self.mover, |tally| tally.twos > 0);
            threatening.retain(|cell| !answers.contains(cell));
            answers.append(&mut threatening);
        }
        Some(answers)
    }

    /// The heaviest `count` of `cells`, by the live lines of both sides, the heaviest first.
    pub fn heaviest(&self, cells: &[usize], count: usize) -> Vec<usize> {
        let [own, enemy] = [self.mover, self.mover.other()].map(|m| &self.tallies[m as usize]);
        // Plain numbers compare fastest, so a rank packs three: lightness, remoteness and cell.
        let rank = |&cell: &usize| {
            let weight = (5 * own[cell].weight + 4 * enemy[cell].weight) as u32;
            u64::from(!weight) << 32 | u64::from(self.remoteness[cell]) << 16 | cell as u64
        };
        let mut ranks: Vec<u64> = cells.iter().map(rank).collect();
        if count < ranks.len() {
            ranks.select_nth_unstable(count);
            ranks.truncate(count);
        }
        ranks.sort_unstable();
        ranks.into_iter().map(|rank| usize::from(rank as u16)).collect()
    }
}

/// The square of the distance from `cell` to the centre, in half cells.
fn remoteness(grid: &Grid, cell: usize) -> u16 {
    let (row, col) = row_and_col(grid, cell);
    ((2 * row + 1).abs_diff(grid.rows()).pow(2) + (2 * col + 1).abs_diff(grid.cols()).pow(2)) as u16
}
