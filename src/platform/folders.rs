//! Where a system keeps a user's files.

use std::path::PathBuf;

use etcetera::{BaseStrategy, choose_base_strategy};

/// Our folder for what can be made again, if the user has a home.
pub fn user_cache() -> Option<PathBuf> {
    Some(choose_base_strategy().ok()?.cache_dir().join("arraycade"))
}

/// The file for the prompt's history, if its folder is there or can be made.
pub fn history_file() -> Option<PathBuf> {
    let base = choose_base_strategy().ok()?;
    let folder = base.state_dir().unwrap_or(base.data_dir()).join("arraycade");
    std::fs::create_dir_all(&folder).ok()?;
    Some(folder.join("history"))
}
