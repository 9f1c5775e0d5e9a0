//! Files that save work: verdicts, and the compiled chapters.
//!
//! An entry is named after all that it depends on, so it never goes stale. It is written whole
//! and carries a checksum, so a damaged one is simply a miss. That leaves nothing to lock.

use std::fs;
use std::hash::{BuildHasher, DefaultHasher, Hash, Hasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::write_whole;

/// A short name for `value`.
pub fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// A name that no other thread or process will choose.
pub fn unique() -> String {
    format!("{:016x}", RandomState::new().hash_one(std::process::id()))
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
        let _ = write_whole(&self.0.join(key), &[bytes, checksum.as_bytes()].concat());
    }

    /// A new folder to work in: inside the cache, or else where temporary files go.
    pub fn scratch(&self) -> io::Result<Scratch> {
        Scratch::inside(&self.0).or_else(|_| Scratch::inside(&std::env::temp_dir()))
    }

    /// Removes what is over a day old. Called when the key of every entry has changed anyway.
    pub fn sweep(&self) {
        for entry in fs::read_dir(&self.0).into_iter().flatten().flatten() {
            let age =
                entry.metadata().ok().and_then(|metadata| metadata.modified().ok()?.elapsed().ok());
            if age.is_some_and(|age| age > Duration::from_secs(24 * 60 * 60)) {
                let _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
            }
        }
    }
}

/// A folder that is removed when this is dropped.
pub struct Scratch(pub PathBuf);

impl Scratch {
    fn inside(parent: &Path) -> io::Result<Scratch> {
        let path = std::path::absolute(parent)?.join(format!("arraycade-{}", unique()));
        fs::create_dir_all(&path)?;
        Ok(Scratch(path))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
