//! Files that save work: verdicts, and the compiled chapters.
//!
//! An entry is named after all that it depends on, so it never goes stale. It is written whole
//! and carries a checksum, so a damaged one is simply a miss.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::time::Duration;

use super::error::JudgeError;
use crate::platform::files::{Scratch, sweep, write_atomic};

/// A short name for `value`.
pub fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// A folder of entries.
pub struct Cache(pub PathBuf);

impl Cache {
    /// The entry called `key`, if it is there and whole.
    pub fn get(&self, key: &str) -> Option<Vec<u8>> {
        let mut bytes = fs::read(self.0.join(key)).ok()?;
        let checksum = bytes.split_off(bytes.len().checked_sub(16)?);
        (checksum == digest((key, &bytes[..])).as_bytes()).then_some(bytes)
    }

    /// Stores an entry if it can. Failing to do so costs only time.
    pub fn put(&self, key: &str, bytes: &[u8]) {
        let checksum = digest((key, bytes));
        let _ = write_atomic(&self.0.join(key), &[bytes, checksum.as_bytes()].concat());
    }

    /// A new folder to build and run in: inside the cache, or else where temporary files go.
    pub fn scratch(&self) -> Result<Scratch, JudgeError> {
        let inside = Scratch::inside(&self.0).ok().filter(Scratch::can_run_programs);
        let scratch = inside.map_or_else(|| Scratch::inside(&std::env::temp_dir()), Ok)?;
        if scratch.can_run_programs() {
            Ok(scratch)
        } else {
            Err(JudgeError::CannotRunFrom(self.0.clone()))
        }
    }

    /// Removes what killed runs have left in the places that [`Cache::scratch`] uses.
    pub fn tidy(&self) {
        sweep(&self.0);
        sweep(&std::env::temp_dir());
    }

    /// Removes what is over a day old. Called when the key of every entry has changed anyway.
    pub fn expire(&self) {
        for entry in fs::read_dir(&self.0).into_iter().flatten().flatten() {
            let age =
                entry.metadata().ok().and_then(|metadata| metadata.modified().ok()?.elapsed().ok());
            if age.is_some_and(|age| age > Duration::from_secs(24 * 60 * 60)) {
                let _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
            }
        }
    }
}
