//! Who is in the class.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::files::{Kind, is_litter};
use super::hand_in::HandIn;
use crate::platform::names::{expand, shown};

pub struct Student {
    /// The path as the teacher gave it.
    pub name: String,
    /// A folder, a zip or a Rust file. It may not exist.
    pub path: PathBuf,
}

#[derive(Default)]
pub struct Roll {
    pub students: Vec<Student>,
    /// The names of the files that were among the hand-ins, and are none.
    pub strays: Vec<String>,
}

impl Roll {
    /// A pattern that fits nothing stays as a student, so that nobody goes missing in silence.
    /// The folder `own` is the teacher's.
    pub fn of(patterns: &[String], own: Option<&Path>) -> Roll {
        let own = own.and_then(|folder| fs::canonicalize(folder).ok());
        let mut roll = Roll::default();
        for pattern in patterns {
            let mut paths = expand(pattern);
            if paths.is_empty() {
                paths.push(pattern.into());
            }
            for path in paths {
                let file_name = path.file_name().map(shown).unwrap_or_default();
                if is_litter(&file_name)
                    || (path.is_file()
                        && Kind::of(&file_name).is_none_or(|kind| kind == Kind::Lesson))
                    || (own.is_some() && fs::canonicalize(&path).ok() == own)
                {
                    roll.strays.push(shown(&path));
                } else {
                    roll.students.push(Student { name: shown(&path), path });
                }
            }
        }
        roll
    }

    /// Whether `folder` is someone's hand-in, and not a folder around the class. That is what a
    /// shell makes of `--feedback class/*`.
    pub fn takes_for_a_student(&self, folder: &Path) -> bool {
        let beside = |path: &Path| Some(fs::canonicalize(path).ok()?.parent()?.to_path_buf());
        self.students.iter().any(|student| beside(&student.path) == beside(folder))
            && HandIn::read(folder, &[]).has_work
    }

    /// For each student, a name that a file can have on any system, and that no other has. It is
    /// that of the hand-in, or else its whole path.
    pub fn file_stems(&self) -> Vec<String> {
        let short = Vec::from_iter(self.students.iter().map(|student| {
            let path = match student.path.file_name() {
                Some(_) => student.path.clone(),
                None => fs::canonicalize(&student.path).unwrap_or_default(),
            };
            let name = if path.is_file() { path.file_stem() } else { path.file_name() };
            file_stem(&name.map(shown).unwrap_or_default())
        }));
        // Windows and macOS do not tell names apart by their letter case.
        let mut uses = HashMap::new();
        short.iter().for_each(|stem| *uses.entry(stem.to_lowercase()).or_insert(0) += 1);
        let (mut stems, mut taken) = (Vec::new(), HashSet::new());
        for (student, short) in self.students.iter().zip(short) {
            let first =
                if uses[&short.to_lowercase()] == 1 { short } else { file_stem(&student.name) };
            let (mut stem, mut number) = (first.clone(), 1);
            while !taken.insert(stem.to_lowercase()) {
                number += 1;
                stem = format!("{first} ({number})");
            }
            stems.push(stem);
        }
        stems
    }
}

fn file_stem(name: &str) -> String {
    let is_forbidden = |symbol: char| symbol.is_control() || "/\\:*?\"<>|".contains(symbol);
    let name = name.replace(is_forbidden, "_");
    let mut stem = name.trim_matches(['.', '_', ' ']);
    // The end of a long path says the most.
    while stem.len() > 200 {
        stem = &stem[stem.chars().next().map_or(0, char::len_utf8)..];
    }
    // Windows keeps these names for devices.
    match stem.to_lowercase().trim_end_matches(|symbol: char| symbol.is_ascii_digit()) {
        "con" | "prn" | "aux" | "nul" | "com" | "lpt" => format!("{stem}_"),
        _ if stem.is_empty() => "student".to_string(),
        _ => stem.to_string(),
    }
}
