//! The files that `grade` writes. None may land on a hand-in, or inside one.
//!
//! A shell turns `--output class/*` into `--output class/ann class/bo`. The first student is then
//! missing from the roster, so a place is also refused if it only looks like a hand-in.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use super::files::StudentFiles;
use super::naming::{FileKind, printable};
use super::owner::OwnedName;
use super::roster::{Roster, Student, name_of};
use crate::course::folder::with_backup;
use crate::message::Message;
use crate::platform::files::write_atomic;
use crate::platform::names::display_name;

/// Leaves room for a number and an extension, since most systems allow 255 bytes in a name.
const MAX_STEM_BYTES: usize = 200;

/// Whether any of `paths` is something that was handed in, or lies inside it.
pub fn is_in_hand_in(roster: &Roster, paths: &[PathBuf]) -> bool {
    let paths: Vec<PathBuf> = paths.iter().map(|path| resolve(path)).collect();
    roster.uploads().map(resolve).any(|upload| paths.iter().any(|path| path.starts_with(&upload)))
}

/// Whether the value of `--output` must be refused. `is_followed` says whether hand-ins came after
/// it on the command line, as they do when a shell has expanded it.
pub fn is_unsafe_file(roster: &Roster, file: &Path, is_followed: bool) -> bool {
    let name = name_of(file);
    let kind = FileKind::of(&name);
    let is_work = kind == FileKind::Rust
        || kind.is_archive()
        || OwnedName::from_platform(&name, &[]).is_some();
    let is_ours = name.ends_with(".csv") || name.ends_with(".json");
    let is_expanded = is_followed && is_beside_hand_in(roster, file) && !is_ours;
    is_in_hand_in(roster, &[file.into()]) || (file.exists() && (is_work || is_expanded))
}

/// The same for `--feedback`. The folder is not in `roster`, and `was_listed` says whether it was
/// among the hand-ins, as it is on the second run of `grade * --feedback told`.
pub fn is_unsafe_folder(
    roster: &Roster,
    folder: &Path,
    is_followed: bool,
    was_listed: bool,
) -> bool {
    let files: Vec<_> = feedback_stems(roster).iter().map(|it| feedback_file(folder, it)).collect();
    let is_ours = files.iter().any(|file| file.exists());
    let is_empty = fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none());
    let is_beside = folder.exists() && is_beside_hand_in(roster, folder);
    is_in_hand_in(roster, &files)
        || (!is_ours && ((is_beside && is_followed) || (was_listed && !is_empty)))
        || (is_beside && StudentFiles::of(&Student::new(folder).uploads).has_work())
}

fn is_beside_hand_in(roster: &Roster, path: &Path) -> bool {
    let folder = resolve(&path.with_file_name(""));
    roster.uploads().any(|upload| resolve(&upload.with_file_name("")) == folder)
}

/// The absolute path, with no link and no `..` in it. It need not exist.
pub fn resolve(path: &Path) -> PathBuf {
    let mut resolved = fs::canonicalize(".").unwrap_or_default();
    for part in path.components() {
        match part {
            Component::ParentDir => drop(resolved.pop()),
            _ => resolved.push(part),
        }
        resolved = fs::canonicalize(&resolved).unwrap_or(resolved);
    }
    resolved
}

pub fn feedback_file(folder: &Path, stem: &str) -> PathBuf {
    folder.join(format!("{stem}.txt"))
}

/// For each student, a file name that works on any system and that no other student has. It is the
/// name of the hand-in or, if that is not unique, its whole path.
pub fn feedback_stems(roster: &Roster) -> Vec<String> {
    let short_stem = |student: &Student| {
        let path = Path::new(&student.name);
        let mut name = name_of(&path.file_name().map_or_else(|| resolve(path), PathBuf::from));
        if FileKind::of(&name) == FileKind::Zip {
            name.truncate(name.len() - ".zip".len());
        }
        portable_name(&name)
    };
    let short: Vec<String> = roster.students.iter().map(short_stem).collect();
    // Windows and macOS do not tell names apart by their letter case.
    let lowercase: Vec<String> = short.iter().map(|stem| stem.to_lowercase()).collect();
    let mut taken = HashSet::new();
    let mut stems = Vec::new();
    for ((student, short), own) in roster.students.iter().zip(short).zip(&lowercase) {
        let is_unique = lowercase.iter().filter(|&other| other == own).count() == 1;
        let base = if is_unique { short } else { portable_name(&student.name) };
        let numbered = (2..).map(|number| format!("{base} ({number})"));
        let mut choices = [base.clone()].into_iter().chain(numbered);
        stems.extend(choices.find(|stem| taken.insert(stem.to_lowercase())));
    }
    stems
}

fn portable_name(name: &str) -> String {
    let is_forbidden = |symbol: char| symbol.is_control() || "/\\:*?\"<>|".contains(symbol);
    let name = name.replace(is_forbidden, "_");
    let mut stem = name.trim_matches(['.', '_', ' ']);
    // The end of a long path says the most.
    while stem.len() > MAX_STEM_BYTES {
        stem = stem.strip_prefix(|_| true).unwrap_or_default();
    }
    match stem.to_lowercase().trim_end_matches(|symbol: char| symbol.is_ascii_digit()) {
        // Windows keeps these names for devices.
        "con" | "prn" | "aux" | "nul" | "com" | "lpt" => format!("{stem}_"),
        _ if stem.is_empty() => "student".to_string(),
        _ => stem.to_string(),
    }
}

pub fn create_folder(folder: &Path) -> Result<(), Message> {
    fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))
}

/// A teacher may have added to the file that is there, so it is kept in `backups/` beside it.
pub fn replace(file: &Path, bytes: &[u8]) -> Result<(), Message> {
    let write = || write_atomic(file, bytes);
    let written = if !file.exists() {
        write()
    } else if !file.is_file() {
        Err(io::Error::other(message!(not_a_plain_file)))
    } else if fs::read(file).is_ok_and(|old| old == bytes) {
        Ok(())
    } else {
        with_backup(&file.with_file_name(""), &name_of(file), &write).map(drop)
    };
    written.map_err(|error| cannot_write(file, &error))
}

fn cannot_write(path: &Path, error: &io::Error) -> Message {
    message!(class_cannot_write { path: printable(&display_name(path)), error })
}
