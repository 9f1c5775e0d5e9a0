//! Step 6.5: saving that cannot lose the old file.
//!
//! ```text
//! 1. copy the old contents   game.sgf        ->  game.sgf.1.bak
//! 2. write the new text                          game.sgf.1.tmp
//! 3. rename                  game.sgf.1.tmp  ->  game.sgf
//! ```
//!
//! Wherever this stops, `game.sgf` is whole: it holds all the old text, or all
//! the new.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// Puts `text` in the file at `path`. If a file was there, returns the path of
/// its backup.
///
/// The backup of `game.sgf` is the first of `game.sgf.1.bak`, `game.sgf.2.bak`
/// and so on that is free, so no other file is ever changed. The new file and
/// the backup get the permissions of the old file. A file that is read-only is
/// not replaced.
pub fn save(path: &Path, text: &str) -> io::Result<Option<PathBuf>> {
    if path.is_symlink() {
        // A rename would replace the link itself, so save the file that it
        // points to.
        return save(&fs::canonicalize(path)?, text);
    }
    let permissions = old_permissions(path)?;
    let mut backup = None;
    if permissions.is_some() {
        backup = Some(write_beside(
            path,
            "bak",
            &fs::read(path)?,
            permissions.clone(),
        )?);
    }
    let draft = write_beside(path, "tmp", text.as_bytes(), permissions)?;
    fs::rename(&draft, path).map_err(|error| discard(&draft, error))?;
    Ok(backup)
}

/// Who may read and write the file at `path`, or `None` if there is no file
/// yet. It is an error if something is there that must not be replaced.
fn old_permissions(path: &Path) -> io::Result<Option<Permissions>> {
    match fs::metadata(path) {
        Ok(old) if !old.is_file() => {
            Err(io::Error::new(ErrorKind::InvalidInput, "it is not a file"))
        }
        Ok(old) if old.permissions().readonly() => {
            Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"))
        }
        Ok(old) => Ok(Some(old.permissions())),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

/// Writes a new file whose name is that of `path`, then the first free number,
/// then `ending`.
fn write_beside(
    path: &Path,
    ending: &str,
    bytes: &[u8],
    permissions: Option<Permissions>,
) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".{number}.{ending}"));
        let beside = PathBuf::from(name);
        // This tests the name and takes it in one go, so no other program can
        // come between.
        match File::create_new(&beside) {
            Ok(file) => {
                fill(file, bytes, permissions)
                    .map_err(|error| discard(&beside, error))?;
                return Ok(beside);
            }
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                number += 1
            }
            Err(error) => return Err(error),
        }
    }
}

/// Writes `bytes`, waits until they are on the disk, and closes the file by
/// dropping it.
fn fill(
    mut file: File,
    bytes: &[u8],
    permissions: Option<Permissions>,
) -> io::Result<()> {
    if let Some(permissions) = permissions {
        // This comes first, so that private text is never in a public file.
        file.set_permissions(permissions)?;
    }
    file.write_all(bytes)?;
    file.sync_all()
}

/// Removes a file of ours that is of no use after `error`, and passes that
/// error on.
fn discard(path: &Path, error: io::Error) -> io::Error {
    // If this fails too, the first error is still the one to report.
    let _ = fs::remove_file(path);
    error
}
