//! File names, which need not be text, and wildcards, which not every shell expands.

use std::ffi::OsStr;
use std::fs;
use std::path::{Component, Path, PathBuf};

/// `name` as text. A byte that is not UTF-8 becomes `sign` and two hex digits, so that different
/// names stay different.
pub fn escape_invalid(name: &[u8], sign: char) -> String {
    let mut text = String::new();
    for chunk in name.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|byte| format!("{sign}{byte:02X}")));
    }
    text
}

/// A name for people to read.
pub fn display_name(name: impl AsRef<OsStr>) -> String {
    escape_invalid(name.as_ref().as_encoded_bytes(), '%')
}

/// One of the program's arguments as text, from which [`expand`] can find the file again.
pub fn argument_text(word: &OsStr) -> String {
    escape_invalid(word.as_encoded_bytes(), char::REPLACEMENT_CHARACTER)
}

/// The paths that fit `pattern`, sorted. `*` stands for any text and `?` for one character, unless
/// a file has that very name. As in a shell, they do not stand for a dot that starts a name.
pub fn expand(pattern: &str) -> Vec<PathBuf> {
    if Path::new(pattern).exists() {
        return vec![pattern.into()];
    }
    let mut paths = vec![PathBuf::new()];
    for part in Path::new(pattern).components() {
        paths = paths.iter().flat_map(|folder| inside(folder, part)).collect();
    }
    paths.sort_unstable();
    paths
}

/// The entries of `folder` that fit one part of a pattern. The crate's own search is not used, as
/// it leaves out names that are not UTF-8.
fn inside(folder: &Path, part: Component) -> Vec<PathBuf> {
    let plain = folder.join(part);
    if !matches!(part, Component::Normal(_)) || plain.exists() {
        return vec![plain];
    }
    // A bracket stands for itself.
    let text = part.as_os_str().to_string_lossy().replace('[', "[[]").replace("**", "*");
    let pattern = glob::Pattern::new(&text).unwrap_or_default();
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder.join(".")).into_iter().flatten().flatten() {
        let name = argument_text(&entry.file_name());
        if name.starts_with('.') == text.starts_with('.') && pattern.matches(&name) {
            paths.push(folder.join(entry.file_name()));
        }
    }
    paths
}
