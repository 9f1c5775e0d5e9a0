//! What alpha-beta remembers: the scores of positions, and the cells that were often best.

use crate::engine::table::PositionKey;

/// How a stored score relates to the true one.
#[derive(Clone, Copy)]
pub enum Bound {
    AtMost,
    Exact,
    AtLeast,
}

/// What a search of one position found.
#[derive(Clone, Copy)]
pub struct ScoreEntry {
    /// The score. A win or a loss counts its moves from this position.
    pub score: i32,
    pub bound: Bound,
    /// The depth of that search.
    pub depth: u8,
    /// The best move.
    pub cell: u16,
}

type Slot = (u32, Option<ScoreEntry>);

/// A table of fixed size, where a new position pushes an old one out.
///
/// It keeps only part of a key, so very rarely it mistakes one position for another. That is fine
/// for opinions. Proofs use `ProofTable`, which keeps the whole key.
pub struct ScoreTable {
    slots: Vec<Slot>,
}

impl ScoreTable {
    /// A table for a search of about `nodes`, in at most `bytes`.
    pub fn new(nodes: u64, bytes: usize) -> ScoreTable {
        // Most nodes are leaves, which are not stored.
        let wanted = (nodes / 2).min(1 << 21) as usize;
        let slots = wanted.min(bytes / size_of::<Slot>()).max(1);
        ScoreTable { slots: vec![(0, None); 1 << slots.ilog2()] }
    }

    /// What was last stored under `key`, unless it has been pushed out.
    pub fn get(&self, key: PositionKey) -> Option<ScoreEntry> {
        let (check, entry) = self.slots[self.index(key)];
        entry.filter(|_| check == key[1] as u32)
    }

    /// Stores `entry`.
    pub fn put(&mut self, key: PositionKey, entry: ScoreEntry) {
        let index = self.index(key);
        self.slots[index] = (key[1] as u32, Some(entry));
    }

    fn index(&self, key: PositionKey) -> usize {
        key[0] as usize & (self.slots.len() - 1)
    }
}

/// The bonus of a cell that is always the best move, and of one that never is.
const MAX_BONUS: i32 = 2000;
const MIN_BONUS: i32 = -1000;

/// A search of this depth or more would replace a bonus outright. Shallower ones move it less.
const FULL_WEIGHT_DEPTH: i32 = 96;

/// For each cell, a bonus to the appeal of one side's move there. A move that was good in one
/// position is often good in similar ones, so it is tried earlier.
pub type Bonuses = [i32; 20 * 20];

/// Notes that of the moves `tried` in a search of `depth`, only the last was good enough.
pub fn learn(bonuses: &mut Bonuses, tried: &[usize], depth: i32) {
    for cell in tried {
        let goal = if tried.last() == Some(cell) { MAX_BONUS } else { MIN_BONUS };
        let bonus = &mut bonuses[*cell];
        *bonus += (goal - *bonus) * depth.min(FULL_WEIGHT_DEPTH) / FULL_WEIGHT_DEPTH;
    }
}
