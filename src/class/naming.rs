//! What the name of a file says, after students, browsers and platforms have added to it.

use crate::course::syllabus::{STEPS, Step};
use crate::message::{self, keys};
use crate::text::report::sanitize;

/// Words that people and systems add to a file's name, and that are nobody's name.
const FILLER_WORDS: &str =
    "rs txt v my of old new final fixed draft copy copie copia kopie 副本 複製";

#[derive(Clone, Copy, PartialEq)]
pub enum FileKind {
    Rust,
    Zip,
    OtherArchive,
    Other,
}

impl FileKind {
    pub fn of(path: &str) -> FileKind {
        match path.to_lowercase().rsplit_once('.').unwrap_or_default().1 {
            "rs" => FileKind::Rust,
            // Notepad adds this extension, and some platforms take no other.
            "txt" if find_step(file_name(path)).is_some() => FileKind::Rust,
            "zip" => FileKind::Zip,
            "rar" | "7z" | "tar" | "gz" | "tgz" | "xz" | "bz2" => FileKind::OtherArchive,
            _ => FileKind::Other,
        }
    }

    pub fn is_archive(self) -> bool {
        matches!(self, FileKind::Zip | FileKind::OtherArchive)
    }
}

/// Whether a file or a folder of this name was made by a system or a tool, and holds no work.
pub fn is_ignored(name: &str) -> bool {
    let folders = ["__MACOSX", ".git", ".github", ".history", ".vscode", ".idea", "backups"];
    name.starts_with("._") || folders.contains(&name)
}

/// The last part of a path that is written with `/`.
pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// The last step in a name such as `ann_ex1_3_win (2).rs`, and the index where it starts.
pub fn find_step(name: &str) -> Option<(&'static Step, usize)> {
    let name = name.to_ascii_lowercase().replace(['-', '_', ' '], ".");
    name.rmatch_indices("ex").find_map(|(start, _)| {
        let follows = |step: &&Step| {
            let rest = name[start + 2..].strip_prefix(step.id);
            rest.is_some_and(|rest| !rest.starts_with(|symbol: char| symbol.is_ascii_digit()))
        };
        Some((STEPS.iter().find(follows)?, start))
    })
}

/// Whether `text` has only short numbers and words such as `copy`, and so tells of no person.
pub fn is_filler(text: &str) -> bool {
    text.to_lowercase().split(|symbol: char| !symbol.is_alphanumeric()).all(|word| {
        let letters = word.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
        word.len() <= letters.len() + 2
            && (letters.is_empty() || FILLER_WORDS.split(' ').any(|filler| filler == letters))
    })
}

/// Someone's name or path, made safe to print on one line.
pub fn printable(name: &str) -> String {
    sanitize(&name.replace('\n', " "), 1)
}

/// The first `max` names for a sentence, and how many more there are.
pub fn list_names(names: &[String], max: usize) -> String {
    let quoted = names.iter().take(max).map(|name| format!("`{}`", printable(name)));
    let first = message::list(quoted, keys::list_comma);
    match names.len().saturating_sub(max) {
        0 => first,
        count => message!(class_and_more { first, count }).to_string(),
    }
}
