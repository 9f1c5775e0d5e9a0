//! The files that a student has handed in. A zip is taken as a folder of the same name.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use super::archive::{self, Fault, MAX_ENTRIES, MAX_NESTING, MAX_PACKED, MAX_UNPACKED};
use super::naming::{Kind, is_litter};
use crate::course::judge::{MAX_FILE_SIZE, ReadError, Source, Unreadable, decode, read_text};
use crate::course::syllabus::{STEPS, Step};
use crate::platform::names::shown;

/// Folders that hold only what can be made again, or what a student has replaced.
const NO_WORK: [&str; 2] = ["target", "backups"];

/// A part of a hand-in that cannot be read, by its path from the top. An empty one is the whole.
#[derive(Clone, Debug, PartialEq)]
pub struct Trouble {
    pub path: String,
    pub fault: Fault,
}

pub struct File {
    content: Content,
    pub changed: SystemTime,
}

enum Content {
    OnDisk(PathBuf),
    Unpacked(Result<String, ReadError>),
}

#[derive(Default)]
pub struct Files {
    /// The Rust files, by their paths from the top, with `/`.
    pub rust: BTreeMap<String, File>,
    /// The names of the lessons, without their folders.
    pub lessons: Vec<String>,
    pub troubles: Vec<Trouble>,
    entries: usize,
    unpacked: u64,
}

impl Files {
    pub fn at(places: &[PathBuf]) -> Files {
        let mut files = Files::default();
        for place in places {
            let name = place.file_name().filter(|_| place.is_file()).map(shown);
            files.add(place, name.unwrap_or_default());
        }
        files.drop_the_courses_own();
        files
    }

    /// Beside `exercises/` lie the course's tests, and in a clone those have answers in them.
    fn drop_the_courses_own(&mut self) {
        let top = |path: &String| {
            Some(path[..path.to_ascii_lowercase().rfind("exercises/ch")?].to_string())
        };
        let tops = BTreeSet::from_iter(self.rust.keys().filter_map(top));
        let is_students = |path: &String| {
            !path.match_indices("tests/").any(|(start, _)| tops.contains(&path[..start]))
        };
        self.rust.retain(|path, _| is_students(path));
        self.troubles.retain(|trouble| is_students(&trouble.path));
    }

    /// Reads the file at `path` as an answer to `step`, with the modules beside it.
    pub fn source(&self, path: &str, step: &Step) -> Result<Source, Unreadable> {
        let text = |path: &str| match &self.rust.get(path).ok_or(ReadError::Missing)?.content {
            Content::OnDisk(file) => read_text(file),
            Content::Unpacked(text) => text.clone(),
        };
        Source::gather(step, text(path), &|module| {
            let mut names = Vec::from_iter(path.split('/'));
            names.pop();
            for name in module.split('/') {
                match name {
                    "." => {}
                    ".." => drop(names.pop().ok_or(ReadError::Missing)?),
                    _ => names.push(name),
                }
            }
            text(&names.join("/"))
        })
    }

    fn add(&mut self, place: &Path, path: String) {
        if let Err(fault) = self.try_add(place, &path) {
            self.troubles.push(Trouble { path, fault });
        }
    }

    fn try_add(&mut self, place: &Path, path: &str) -> Result<(), Fault> {
        let system = |error: io::Error| Fault::System(error.to_string());
        match Kind::of(path) {
            _ if place.is_dir() => {
                let entries = fs::read_dir(place).map_err(system)?.flatten();
                let mut names = Vec::from_iter(entries.map(|entry| entry.file_name()));
                names.sort();
                for name in names {
                    self.count()?;
                    let (inner, name) = (place.join(&name), shown(name));
                    let path = format!("{path}/{name}").trim_start_matches('/').to_string();
                    // A link could lead in a circle, or to the whole class.
                    let leads_away = inner.is_symlink()
                        && inner.is_dir()
                        && !STEPS.iter().any(|step| step.file().starts_with(&format!("{path}/")));
                    if holds_work(&name) && !leads_away {
                        self.add(&inner, path);
                    }
                }
            }
            Some(Kind::Rust) => {
                let changed =
                    fs::metadata(place).and_then(|file| file.modified()).unwrap_or(UNIX_EPOCH);
                let content = Content::OnDisk(place.into());
                self.rust.insert(path.into(), File { content, changed });
            }
            Some(Kind::Zip) if place.is_file() => {
                if fs::metadata(place).map_err(system)?.len() > MAX_PACKED {
                    return Err(Fault::TooLarge);
                }
                self.add_zip(&fs::read(place).map_err(system)?, path, 1)?;
            }
            other => self.note(other, path),
        }
        Ok(())
    }

    fn add_zip(&mut self, bytes: &[u8], zip: &str, nesting: usize) -> Result<(), Fault> {
        if nesting > MAX_NESTING {
            return Err(Fault::TooDeep);
        }
        archive::read(bytes, |entry| {
            self.count()?;
            let Some(entry) = entry.filter(|entry| entry.path.iter().all(|name| holds_work(name)))
            else {
                return Ok(());
            };
            let path = format!("{zip}/{}", entry.path.join("/"));
            let mut unpack = || {
                self.unpacked = self.unpacked.saturating_add(entry.size());
                if self.unpacked > MAX_UNPACKED { Err(Fault::TooLarge) } else { entry.unpack() }
            };
            match Kind::of(&path) {
                Some(Kind::Rust) => {
                    let is_large = entry.size() > MAX_FILE_SIZE;
                    let text = if is_large { Err(ReadError::TooLarge) } else { decode(unpack()?) };
                    let (content, changed) = (Content::Unpacked(text), entry.changed());
                    self.rust.insert(path, File { content, changed });
                    Ok(())
                }
                Some(Kind::Zip) => {
                    let inner = unpack()?;
                    self.add_zip(&inner, &path, nesting + 1)
                }
                other => {
                    self.note(other, &path);
                    Ok(())
                }
            }
        })
    }

    /// For a file that is not read.
    fn note(&mut self, kind: Option<Kind>, path: &str) {
        match kind {
            Some(Kind::Lesson) => self.lessons.extend(path.rsplit('/').next().map(String::from)),
            Some(Kind::OtherArchive) => {
                self.troubles.push(Trouble { path: path.into(), fault: Fault::OtherFormat })
            }
            _ => {}
        }
    }

    fn count(&mut self) -> Result<(), Fault> {
        self.entries += 1;
        if self.entries > MAX_ENTRIES { Err(Fault::TooManyEntries) } else { Ok(()) }
    }
}

fn holds_work(name: &str) -> bool {
    !is_litter(name) && !NO_WORK.contains(&name) && name != ".."
}
