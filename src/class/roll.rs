//! Who is in the class.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::hand_in::HandIn;
use super::naming::{Kind, Naming, is_litter};
use crate::platform::names::{expand, shown};

pub struct Student {
    /// The path as the teacher gave it, or what the paths of its loose files start with.
    pub name: String,
    /// One folder or zip, which may not exist, or some Rust files.
    pub places: Vec<PathBuf>,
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
        let (mut roll, mut owners) = (Roll::default(), HashMap::new());
        let fitting = |pattern: &String| Some(expand(pattern)).filter(|paths| !paths.is_empty());
        for path in
            patterns.iter().flat_map(|pattern| fitting(pattern).unwrap_or(vec![pattern.into()]))
        {
            let name = path.file_name().map(shown).unwrap_or_default();
            let is_own = own.is_some() && fs::canonicalize(&path).ok() == own;
            match (path.is_file().then(|| Kind::of(&name)), Naming::of(&name)) {
                _ if is_own || is_litter(&name) => roll.strays.push(shown(&path)),
                (None | Some(Some(Kind::Zip | Kind::OtherArchive)), _) => {
                    roll.students.push(Student { name: shown(&path), places: vec![path] })
                }
                (Some(Some(Kind::Rust)), Some(naming)) => {
                    let name = shown(path.with_file_name(naming.owner()));
                    let index = *owners.entry(name.clone()).or_insert(roll.students.len());
                    if index == roll.students.len() {
                        roll.students.push(Student { name, places: Vec::new() });
                    }
                    roll.students[index].places.push(path);
                }
                _ => roll.strays.push(shown(&path)),
            }
        }
        roll
    }

    /// Whether `folder` is someone's hand-in, and not a folder around the class. That is what a
    /// shell makes of `--feedback class/*`.
    pub fn takes_for_a_student(&self, folder: &Path) -> bool {
        let beside = |path: &Path| Some(fs::canonicalize(path).ok()?.parent()?.to_path_buf());
        self.students.iter().any(|student| beside(&student.places[0]) == beside(folder))
            && HandIn::read(&[folder.into()], &[]).has_work
    }

    /// For each student, a name that a file can have on any system, and that no other has. It is
    /// that of the hand-in, or else its whole path.
    pub fn file_stems(&self) -> Vec<String> {
        let short = Vec::from_iter(self.students.iter().map(|student| {
            let path = match Path::new(&student.name) {
                path if path.file_name().is_some() => path.to_path_buf(),
                here => fs::canonicalize(here.join(".")).unwrap_or_default(),
            };
            let is_zip = Kind::of(&student.name) == Some(Kind::Zip);
            let name = if is_zip { path.file_stem() } else { path.file_name() };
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
