//! A sort for short lists.
//!
//! The standard library's sort is long, and is compiled again for each type and each key. A learner
//! would wait for that in the first build, and again in each check whose probe sorts.

/// The items from the smallest key to the largest. Equal ones keep their order.
pub fn sorted_by<T, K: Ord>(items: Vec<T>, key: impl Fn(&T) -> K) -> Vec<T> {
    let mut sorted = Vec::new();
    for item in items {
        let own_key = key(&item);
        sorted.insert(sorted.partition_point(|other| key(other) <= own_key), item);
    }
    sorted
}

pub fn sorted<T: Clone + Ord>(items: Vec<T>) -> Vec<T> {
    sorted_by(items, T::clone)
}
