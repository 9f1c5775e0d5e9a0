//! Who is in the class, and which files and folders each student has handed in.

use std::path::{Path, PathBuf};

use super::naming::{FileKind, find_step, is_ignored};
use super::owner::OwnedName;
use crate::platform::names::display_name;

pub struct Student {
    /// The path as the teacher gave it. For several files, or a loose one, it is their owner.
    pub name: String,
    pub uploads: Vec<Upload>,
    /// The folder and the owner's name, for uploads that are grouped by their names.
    owner: Option<(PathBuf, String)>,
    /// Whether this is only a file whose owner cannot be told.
    pub is_unknown: bool,
}

/// A file or a folder that the teacher has named. It may not exist.
pub struct Upload {
    pub path: PathBuf,
    /// Its name before a platform added to it.
    pub original: String,
}

#[derive(Default)]
pub struct Roster {
    pub students: Vec<Student>,
    /// The paths that were among the hand-ins, and are no student's work.
    pub ignored: Vec<String>,
    /// Whether their code may run where it cannot be confined.
    pub is_trusted: bool,
}

impl Roster {
    pub fn of(paths: &[PathBuf]) -> Roster {
        let names: Vec<String> = paths.iter().map(|path| name_of(path)).collect();
        let mut roster = Roster::default();
        let mut unowned = Vec::new();
        for (path, name) in paths.iter().zip(&names) {
            let kind = FileKind::of(name);
            if is_ignored(name) {
                roster.ignored.push(display_name(path));
            } else if let Some(owned) = OwnedName::from_platform(name, &names) {
                roster.add_owned(path, owned);
            } else if !path.is_file() || kind.is_archive() {
                roster.students.push(Student::new(path));
            } else if kind != FileKind::Rust {
                roster.ignored.push(display_name(path));
            } else if let Some(owned) = OwnedName::from_shared_folder(name) {
                roster.add_owned(path, owned);
            } else {
                unowned.push(path.as_path());
            }
        }
        unowned.retain(|path| !roster.add_to_known_owner(path));
        roster.add_unowned(&unowned);
        roster
    }

    fn add_owned(&mut self, path: &Path, OwnedName { owner, original }: OwnedName) {
        let name = display_name(path.with_file_name(&owner));
        let is_loose = path.is_file() && !FileKind::of(&original).is_archive();
        let owner = Some((path.with_file_name(""), owner));
        let upload = Upload { path: path.into(), original };
        match self.students.iter_mut().rfind(|student| student.owner == owner) {
            Some(student) => {
                student.name = name;
                student.uploads.push(upload);
            }
            None => {
                let name = if is_loose { name } else { display_name(path) };
                self.students.push(Student {
                    name,
                    uploads: vec![upload],
                    owner,
                    is_unknown: false,
                });
            }
        }
    }

    /// A module has no step in its name, but it may have the name of a student who is known.
    fn add_to_known_owner(&mut self, path: &Path) -> bool {
        let name = name_of(path);
        let readings = self.students.iter().filter_map(|student| {
            let (folder, owner) = student.owner.as_ref()?;
            OwnedName::with_owner(&name, owner).filter(|_| *folder == path.with_file_name(""))
        });
        let longest = readings.max_by_key(|owned| owned.owner.len());
        let owned = longest.filter(|_| find_step(&name).is_none());
        owned.map(|owned| self.add_owned(path, owned)).is_some()
    }

    /// Files that name no owner are one student's only if nothing suggests a shared folder: they
    /// have the course's own names, and no other student has handed in beside them.
    fn add_unowned(&mut self, paths: &[&Path]) {
        let mut private = Vec::new();
        let mut shared: Vec<_> = self.uploads().map(|path| path.with_file_name("")).collect();
        for path in paths {
            let name = name_of(path);
            let Some((step, _)) = find_step(&name) else { continue };
            let is_private = paths.len() == 1 || name == format!("{}.rs", step.stem());
            let folders = if is_private { &mut private } else { &mut shared };
            folders.push(path.with_file_name(""));
        }
        private.retain(|folder| !shared.contains(folder));
        for path in paths {
            if private.contains(&path.with_file_name("")) {
                self.add_owned(path, OwnedName::new("", &name_of(path)));
            } else {
                self.students.push(Student { is_unknown: true, ..Student::new(path) });
            }
        }
    }

    /// The path of everything that was handed in.
    pub fn uploads(&self) -> impl Iterator<Item = &Path> {
        self.students.iter().flat_map(|student| &student.uploads).map(|upload| &*upload.path)
    }
}

impl Student {
    pub fn new(path: &Path) -> Student {
        let uploads = vec![Upload { path: path.into(), original: name_of(path) }];
        Student { name: display_name(path), uploads, owner: None, is_unknown: false }
    }
}

/// The last part of a path, as text.
pub fn name_of(path: &Path) -> String {
    path.file_name().map(display_name).unwrap_or_default()
}
