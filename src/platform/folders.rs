//! Where a system keeps a user's files.

use std::path::PathBuf;

use etcetera::BaseStrategy;

/// Our folder for what can be made again, if the user has a home.
pub fn user_cache() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.cache_dir().join("arraycade"))
}
