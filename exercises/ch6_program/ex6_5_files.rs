//! Step 6.5: saving that cannot lose the old file.
//! The lesson is ex6_5_files.md, or `lesson 6.5`.

#![allow(unused_imports)] // some are unused until you write the code

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// Puts `text` in the file at `path`. If a file was there, returns the path of
/// its backup.
pub fn save(path: &Path, text: &str) -> io::Result<Option<PathBuf>> {
    todo!("save {text:?} as {}", path.display())
}
