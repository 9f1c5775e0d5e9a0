//! Files and folders that a killed program cannot leave half written, or leave behind for good.
//!
//! Whatever is temporary is locked while it is in use. The system lifts a lock when its holder
//! dies, so [`sweep`] can tell what is abandoned.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const DRAFT: &str = ".draft-";
const SCRATCH: &str = "arraycade-scratch-";

/// A new file in `folder`, locked, under a name that no other thread or process will choose.
fn claim(folder: &Path, prefix: &str) -> io::Result<(PathBuf, File)> {
    fs::create_dir_all(folder)?;
    let unique = RandomState::new().hash_one(std::process::id());
    let path = folder.join(format!("{prefix}{unique:016x}"));
    let file = File::create_new(&path)?;
    // Where there are no locks, nothing is ever swept.
    let _ = file.try_lock();
    Ok((path, file))
}

/// Writes a file, and makes the folders that it lies in.
pub fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.with_file_name(""))?;
    fs::write(path, bytes)
}

/// Writes a file so that, even after a kill, it holds either all the old bytes or all the new. It
/// keeps its permissions.
pub fn write_atomic(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (draft, mut file) = claim(path.parent().unwrap_or(Path::new(".")), DRAFT)?;
    let written = fs::metadata(path)
        .map_or(Ok(()), |old| file.set_permissions(old.permissions()))
        .and_then(|()| file.write_all(bytes))
        .and_then(|()| fs::rename(&draft, path));
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written
}

/// About how many bytes the files in `folder` take. An empty file or folder takes some too.
pub fn disk_usage(folder: &Path) -> u64 {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let size = |entry: fs::DirEntry| match entry.metadata() {
        Ok(metadata) if metadata.is_dir() => disk_usage(&entry.path()),
        metadata => metadata.map_or(0, |metadata| metadata.len()),
    };
    entries.map(|entry| size(entry) + 4096).sum()
}

/// Removes the drafts and the scratch folders that killed programs have left in `folder`.
pub fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        let unique = name.strip_prefix(DRAFT).or(name.strip_prefix(SCRATCH)).unwrap_or_default();
        if u64::from_str_radix(unique, 16).is_ok()
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && File::open(&path).is_ok_and(|file| file.try_lock().is_ok())
        {
            remove(&path);
        }
    }
}

/// Removes a claim, after the folder that goes with it.
fn remove(claim: &Path) {
    let folder = claim.with_extension("d");
    if fs::remove_dir_all(&folder).is_ok() || !folder.exists() {
        let _ = fs::remove_file(claim);
    }
}

/// A folder that is removed when this is dropped.
pub struct Scratch {
    pub path: PathBuf,
    claim: (PathBuf, File),
}

impl Scratch {
    pub fn inside(parent: &Path) -> io::Result<Scratch> {
        let claim = claim(&std::path::absolute(parent)?, SCRATCH)?;
        let scratch = Scratch { path: claim.0.with_extension("d"), claim };
        let builder = &mut fs::DirBuilder::new();
        // It may lie among other users' temporary files, and hold a copy of an answer.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
        builder.create(&scratch.path)?;
        Ok(scratch)
    }

    /// Whether programs may run from here. A disk can be mounted so that none does.
    pub fn can_run_programs(&self) -> bool {
        #[cfg(unix)]
        {
            use std::ffi::CString;
            use std::os::unix::{ffi::OsStrExt, fs::PermissionsExt};
            let _ = self.claim.1.set_permissions(fs::Permissions::from_mode(0o700));
            let path = CString::new(self.claim.0.as_os_str().as_bytes()).unwrap_or_default();
            // SAFETY: the pointer is to a string that ends in a zero.
            unsafe { libc::access(path.as_ptr(), libc::X_OK) == 0 }
        }
        #[cfg(not(unix))]
        true
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        remove(&self.claim.0);
    }
}
