//! File names, which need not be text, and wildcards, which not every shell expands.

use std::ffi::OsStr;
use std::fs;
use std::path::{Component, Path, PathBuf};

/// `name` as text. A byte that is not UTF-8 becomes `sign` and two hex digits, so that different
/// names stay different.
pub fn spelled(name: &[u8], sign: char) -> String {
    let mut text = String::new();
    for chunk in name.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|byte| format!("{sign}{byte:02X}")));
    }
    text
}

/// A name for people to read.
pub fn shown(name: impl AsRef<OsStr>) -> String {
    spelled(name.as_ref().as_encoded_bytes(), '%')
}

/// One of the program's arguments as text, from which [`expand`] can find the file again.
pub fn argument(word: &OsStr) -> String {
    spelled(word.as_encoded_bytes(), char::REPLACEMENT_CHARACTER)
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
    paths.sort();
    paths
}

fn inside(folder: &Path, part: Component) -> Vec<PathBuf> {
    let (plain, pattern) = (folder.join(part), part.as_os_str().to_string_lossy());
    if !matches!(part, Component::Normal(_)) || plain.exists() {
        return vec![plain];
    }
    let entries = fs::read_dir(folder.join(".")).into_iter().flatten().flatten();
    let names = entries.map(|entry| entry.file_name()).filter(|name| {
        let name = argument(name);
        name.starts_with('.') == pattern.starts_with('.') && fits(&name, &pattern)
    });
    names.map(|name| folder.join(name)).collect()
}

fn fits(name: &str, pattern: &str) -> bool {
    let name = Vec::from_iter(name.chars());
    // Whether the pattern so far can stand for the first 0, 1, 2, ... characters.
    let mut reached = vec![false; name.len() + 1];
    reached[0] = true;
    for sign in pattern.chars() {
        let before = std::mem::replace(&mut reached, vec![false; name.len() + 1]);
        for end in 0..=name.len() {
            reached[end] = match sign {
                '*' => before[end] || (end > 0 && reached[end - 1]),
                _ => end > 0 && before[end - 1] && (sign == '?' || sign == name[end - 1]),
            };
        }
    }
    reached[name.len()]
}
