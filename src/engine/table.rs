//! A transposition table: what is known about positions that were met before.
//!
//! It starts empty and grows, so a small problem pays for a small table. One big `HashMap` would
//! stall the search each time it doubled, so the entries are spread over many small ones.

use std::collections::HashMap;

const SHARDS: usize = 128;

/// As many entries as a `HashMap` keeps in 2^15 slots. No search has slots of more than 49
/// bytes, so a full table is under 200 MiB.
const ENTRIES_PER_SHARD: usize = 28_672;

/// The name of a position.
pub type Key = [u64; 2];

/// A map from positions to `T` that forgets the cheapest entries when it is full.
pub struct Table<T> {
    /// Beside each `T` is the number of nodes that it took to find.
    shards: Vec<HashMap<Key, (T, u32)>>,
}

impl<T: Copy> Table<T> {
    /// An empty table.
    pub fn new() -> Table<T> {
        Table { shards: Vec::new() }
    }

    /// What was last stored under `key`, unless it has been forgotten.
    pub fn get(&self, key: Key) -> Option<T> {
        let &(entry, _) = self.shards.get(shard_of(key))?.get(&key)?;
        Some(entry)
    }

    /// Stores `entry`, which took `nodes` to find.
    pub fn put(&mut self, key: Key, entry: T, nodes: u64) {
        self.shards.resize_with(SHARDS, HashMap::new);
        let shard = &mut self.shards[shard_of(key)];
        if shard.len() >= ENTRIES_PER_SHARD {
            let mut costs: Vec<u32> = shard.values().map(|&(_, cost)| cost).collect();
            let (_, &mut median, _) = costs.select_nth_unstable(ENTRIES_PER_SHARD / 2);
            *shard = shard.drain().filter(|(_, kept)| kept.1 > median).collect();
        }
        shard.insert(key, (entry, u32::try_from(nodes).unwrap_or(u32::MAX)));
    }
}

/// Multiplying by a large odd number stirs every bit of the key into the high bits.
fn shard_of([a, b]: Key) -> usize {
    const STIR: u64 = 0x9e37_79b9_7f4a_7c15;
    ((a.wrapping_mul(STIR) ^ b).wrapping_mul(STIR) >> 56) as usize % SHARDS
}
