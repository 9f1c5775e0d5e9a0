//! Random numbers that repeat. The standard library has none, so the course
//! brings its own.

/// A source of random numbers. The same seed always gives the same rolls, in
/// every release.
///
/// The method is SplitMix64, by Steele, Lea and Flood. It suits games, and not
/// secrets.
#[derive(Clone, Debug)]
pub struct Dice {
    state: u64,
}

impl Dice {
    /// Dice whose rolls follow from `seed`.
    pub fn new(seed: u64) -> Dice {
        Dice { state: seed }
    }

    /// A number in `0..sides`, all equally likely. Panics if `sides` is 0.
    #[track_caller]
    pub fn roll(&mut self, sides: usize) -> usize {
        assert!(sides > 0, "a die with 0 sides cannot be rolled");
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.state;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((bits ^ (bits >> 31)) % sides as u64) as usize
    }
}
