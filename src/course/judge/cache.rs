//! Files that save work: verdicts, and the compiled chapters.
//!
//! An entry is named after all that it depends on, so it never goes stale. It is written
//! atomically and carries a checksum, so a damaged one is only a miss.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::time::Duration;

use super::error::JudgeError;
use crate::platform::files::{Scratch, sweep, write_atomic};

const MAX_AGE: Duration = Duration::from_secs(24 * 60 * 60);

/// What an entry holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CacheKind {
    Library,
    /// Where the compiler is, and how it links.
    Toolchain,
    /// That confined code runs here.
    Confinement,
    Verdict,
    /// Whether the learner's own tests pass.
    OwnTests,
    Feedback,
}

pub struct CacheKey(String);

impl CacheKind {
    /// The name of the entry that depends on these `inputs`.
    pub fn key(self, inputs: impl Hash) -> CacheKey {
        CacheKey(format!("{self:?}-{}", digest(inputs)).to_lowercase())
    }
}

#[derive(Clone)]
pub struct Cache {
    pub folder: PathBuf,
}

impl Cache {
    /// The entry, if it is there and undamaged.
    pub fn get(&self, CacheKey(name): &CacheKey) -> Option<Vec<u8>> {
        let mut bytes = fs::read(self.folder.join(name)).ok()?;
        let checksum = bytes.split_off(bytes.len().checked_sub(16)?);
        (checksum == digest((name, &bytes[..])).as_bytes()).then_some(bytes)
    }

    /// Stores an entry if it can. Failing to do so costs only time.
    pub fn put(&self, CacheKey(name): &CacheKey, bytes: &[u8]) {
        let checksum = digest((name, bytes));
        let _ = write_atomic(&self.folder.join(name), &[bytes, checksum.as_bytes()].concat());
    }

    /// A new folder to build or run in: inside the cache, or else where temporary files go.
    pub fn scratch(&self) -> Result<Scratch, JudgeError> {
        let inside = Scratch::inside(&self.folder).ok().filter(Scratch::can_run_programs);
        let scratch = inside.map_or_else(|| Scratch::inside(&std::env::temp_dir()), Ok)?;
        if !scratch.can_run_programs() {
            return Err(message!(judge_noexec { folder: self.folder.display() }).into());
        }
        Ok(scratch)
    }

    /// Fails if the disk is full. Right code would then fail too, so ask before blaming any.
    pub fn ensure_room(&self) -> Result<(), JudgeError> {
        Ok(fs::write(self.scratch()?.path.join("room"), vec![1; 256 << 10])?)
    }

    /// Removes what killed runs have left in the places that [`Cache::scratch`] uses.
    pub fn sweep(&self) {
        sweep(&self.folder);
        sweep(&std::env::temp_dir());
    }

    /// Removes old entries. Call it when the key of every entry has changed anyway.
    pub fn expire(&self) {
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let modified = entry.metadata().and_then(|metadata| metadata.modified());
            if modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > MAX_AGE)) {
                let _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
            }
        }
    }
}

fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
