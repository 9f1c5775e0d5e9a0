//! Small sets of numbers, as the bits of a `u64`.

/// The members of a set, lowest first.
pub fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// Whether a set has two members or more.
pub fn several(set: u64) -> bool {
    set & set.wrapping_sub(1) != 0
}
