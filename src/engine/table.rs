//! A transposition table: what is known about positions that were met before.
//!
//! It starts empty and grows, so a small problem pays for a small table. One big `HashMap` would
//! stall the search each time it doubled, so the entries are spread over many small ones.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

const SHARDS: usize = 128;

/// Identifies a position.
pub type PositionKey = [u64; 2];

/// Beside each `T` is the number of nodes that it took to find.
type Shard<T> = HashMap<(u64, u64), (T, u32), BuildHasherDefault<FastHasher>>;

/// A map from positions to `T` that forgets the cheapest entries when it is full.
pub struct ProofTable<T> {
    shards: Vec<Shard<T>>,
    entries_per_shard: usize,
}

impl<T: Copy> ProofTable<T> {
    /// An empty table that will stay within `bytes`, or a few dozen KiB if that is more.
    pub fn new(bytes: usize) -> ProofTable<T> {
        // A `HashMap` has a power of two of slots, with a byte beside each, and fills 7 in 8.
        // While a shard grows or forgets, it needs room for a second copy.
        let slot = size_of::<(PositionKey, (T, u32))>() + 1;
        let slots = 1 << (bytes / (SHARDS + 2) / slot).max(8).ilog2();
        ProofTable { shards: vec![Shard::default(); SHARDS], entries_per_shard: slots / 8 * 7 }
    }

    /// What was last stored under `key`, unless it has been forgotten.
    pub fn get(&self, key: PositionKey) -> Option<T> {
        self.shards[shard_of(key)].get(&key.into()).map(|&(entry, _)| entry)
    }

    /// Stores `entry`, which took `nodes` to find.
    pub fn put(&mut self, key: PositionKey, entry: T, nodes: u64) {
        let shard = &mut self.shards[shard_of(key)];
        if shard.len() >= self.entries_per_shard {
            let mut costs: Vec<u32> = shard.values().map(|&(_, cost)| cost).collect();
            let (_, &mut median, _) = costs.select_nth_unstable(self.entries_per_shard / 2);
            *shard = shard.drain().filter(|(_, kept)| kept.1 > median).collect();
        }
        shard.insert(key.into(), (entry, u32::try_from(nodes).unwrap_or(u32::MAX)));
    }
}

/// A `HashMap` reads the lowest and the highest bits of a hash, so this reads the middle ones.
fn shard_of([a, b]: PositionKey) -> usize {
    (mix(mix(a) ^ b) >> 32) as usize % SHARDS
}

/// Multiplying by a large odd number makes the bits of the result depend on all of `bits`.
fn mix(bits: u64) -> u64 {
    let product = u128::from(bits) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}

/// A quick hash. The standard one is slower, because it is safe against keys chosen by an attacker.
#[derive(Default)]
struct FastHasher(u64);

impl Hasher for FastHasher {
    fn write_u64(&mut self, bits: u64) {
        self.0 = mix(self.0 ^ bits);
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
