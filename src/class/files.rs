//! The files that a student has handed in. A zip is treated as a folder of the same name.

use std::cell::Cell;
use std::path::Path;
use std::rc::Rc;
use std::{fs, io};

use rawzip::ZipArchive;

use super::archive::{self, damaged};
use super::naming::{FileKind, file_name, find_step, is_filler, is_ignored};
use super::roster::{Upload, name_of};
use crate::course::judge::{
    Course, MAX_FILE_SIZE, ReadError, Source, Unreadable, decode, read_text,
};
use crate::course::syllabus::{STEPS, Step};
use crate::message::Message;

const MAX_ZIP_BYTES: u64 = 256 << 20;
/// How many zips may lie one inside the other.
const MAX_NESTING: usize = 3;
/// For each student.
const MAX_UNPACKED_BYTES: u64 = 64 << 20;
/// Files and folders, for each student.
const MAX_ENTRIES: usize = 100_000;

pub struct StudentFile {
    /// From the top of the hand-in, with `/`.
    pub path: String,
    /// The same, without what a platform has added to a loose file's name.
    pub original: String,
    /// The id of the step that it is named for.
    pub step: Option<&'static str>,
    /// The last step whose answer had this file as a module.
    pub module_of: Cell<Option<&'static str>>,
    read: Reader,
}

type Reader = Box<dyn Fn() -> Result<String, ReadError>>;

#[derive(Default)]
pub struct StudentFiles {
    pub files: Vec<StudentFile>,
    /// The path of each part that cannot be read, and the reason. An empty path is the whole.
    pub unreadable: Vec<(String, Message)>,
    /// The course that was handed in, if one was.
    pub course: Option<Course>,
    entries: usize,
    unpacked_bytes: u64,
}

impl StudentFiles {
    pub fn of(uploads: &[Upload]) -> StudentFiles {
        let mut files = StudentFiles::default();
        for Upload { path, original } in uploads {
            let is_whole_hand_in = uploads.len() == 1 && path.is_dir();
            let name = if is_whole_hand_in { String::new() } else { name_of(path) };
            let added = files.add(path, &name, original);
            files.record(name, added);
            files.course = files.course.or(Course::at(path));
        }
        files.drop_course_tests();
        files
    }

    /// Whether there is a file for any step of the course.
    pub fn has_work(&self) -> bool {
        self.course.is_some() || self.files.iter().any(|file| file.step.is_some())
    }

    /// The course's tests lie beside `exercises/`, and in a clone they have answers in them.
    fn drop_course_tests(&mut self) {
        let mut folders = Vec::new();
        for StudentFile { path, .. } in &self.files {
            let start = path.to_ascii_lowercase().rfind("exercises/ch");
            folders.extend(start.map(|start| format!("{}tests/", &path[..start])));
        }
        folders.dedup();
        let is_students = |path: &str| !folders.iter().any(|folder| path.starts_with(folder));
        self.files.retain(|file| is_students(&file.path));
        self.unreadable.retain(|(path, _)| is_students(path));
    }

    /// Reads `file` as an answer to `step`, with the modules beside it.
    pub fn source(&self, file: &StudentFile, step: &Step) -> Result<Source, Unreadable> {
        Source::gather(step, (file.read)(), &|module| {
            let module = self.find_module(file, module).ok_or(ReadError::Missing)?;
            module.module_of.set(Some(step.id));
            (module.read)()
        })
    }

    /// The file that the path `module` means, from the folder of `parent`.
    fn find_module(&self, parent: &StudentFile, module: &str) -> Option<&StudentFile> {
        let mut names: Vec<&str> = parent.original.split('/').collect();
        names.pop();
        for name in module.trim_end_matches(".rs").split('/') {
            match name {
                "." => {}
                ".." => drop(names.pop()?),
                _ => names.push(name),
            }
        }
        let stem = names.join("/");
        // A second upload is renamed, for example to `helpers-1.rs`. Of several, take the one whose
        // name starts most like its parent's, as both then belong to the same attempt.
        let scored = self.files.iter().filter_map(|file| {
            let rest = file.original.strip_prefix(&stem)?;
            let same = file.path.bytes().zip(parent.path.bytes()).take_while(|(a, b)| a == b);
            let is_renamed = rest.starts_with([' ', '-', '(']) && is_filler(rest);
            (is_renamed || rest == ".rs" || rest.is_empty())
                .then(|| ((same.count(), !is_renamed), file))
        });
        Some(scored.max_by_key(|&(score, _)| score)?.1)
    }

    /// A part that cannot be read spoils only itself.
    fn record(&mut self, path: String, added: Result<(), Message>) {
        self.unreadable.extend(added.err().map(|why| (path, why)));
    }

    fn add(&mut self, place: &Path, path: &str, original: &str) -> Result<(), Message> {
        let system = |error: io::Error| message!(class_system_error { error });
        if place.is_dir() {
            let entries = fs::read_dir(place).map_err(system)?.flatten();
            let mut places: Vec<_> = entries.map(|entry| entry.path()).collect();
            places.sort_unstable();
            for place in places {
                self.count_entry()?;
                let path =
                    format!("{path}/{}", name_of(&place)).trim_start_matches('/').to_string();
                if !may_hold_work(file_name(&path)) {
                    continue;
                }
                // A link could lead to a classmate's answer, or to any file of the teacher's.
                if !place.is_symlink() {
                    let added = self.add(&place, &path, &path);
                    self.record(path, added);
                } else if STEPS.iter().any(|step| Path::new(&step.file()).starts_with(&path)) {
                    self.record(path, Err(message!(class_link)));
                }
            }
        } else if FileKind::of(original) == FileKind::Zip && place.is_file() {
            if fs::metadata(place).map_err(system)?.len() > MAX_ZIP_BYTES {
                return Err(too_large());
            }
            self.add_zip(fs::read(place).map_err(system)?, path, 1)?;
        } else {
            let place = place.to_path_buf();
            self.add_file(path, original, Box::new(move || read_text(&place)))?;
        }
        Ok(())
    }

    fn add_zip(&mut self, bytes: Vec<u8>, zip_path: &str, nesting: usize) -> Result<(), Message> {
        if nesting > MAX_NESTING {
            return Err(message!(class_too_deep { max: MAX_NESTING }));
        }
        let zip = Rc::new(ZipArchive::from_slice(bytes).map_err(damaged)?);
        let mut entries = zip.entries();
        while let Some(entry) = entries.next_entry().map_err(damaged)? {
            self.count_entry()?;
            let inner = archive::path_of(&entry);
            if !inner.split('/').all(may_hold_work) || entry.mode().is_symlink() {
                continue;
            }
            let path = format!("{zip_path}/{inner}");
            let size = entry.uncompressed_size_hint();
            let unpack = archive::unpacker(zip.clone(), &entry);
            let added = match FileKind::of(&path) {
                FileKind::Zip => self
                    .count_bytes(size)
                    .and_then(|()| self.add_zip(unpack()?, &path, nesting + 1)),
                _ if size > MAX_FILE_SIZE => {
                    self.add_file(&path, &path, Box::new(|| Err(ReadError::TooLarge)))
                }
                // A damaged answer must get no verdict, so it is unpacked now.
                FileKind::Rust => self.count_bytes(size).and_then(|()| {
                    let text = decode(unpack()?);
                    self.add_file(&path, &path, Box::new(move || text.clone()))
                }),
                _ => {
                    let read = move || decode(unpack().or(Err(ReadError::Missing))?);
                    self.add_file(&path, &path, Box::new(read))
                }
            };
            self.record(path, added);
        }
        Ok(())
    }

    fn add_file(&mut self, path: &str, original: &str, read: Reader) -> Result<(), Message> {
        let step = match FileKind::of(original) {
            FileKind::OtherArchive => return Err(message!(class_other_archive)),
            FileKind::Rust => find_step(file_name(original)).map(|(step, _)| step.id),
            _ => None,
        };
        self.files.push(StudentFile {
            path: path.into(),
            original: original.into(),
            step,
            module_of: Cell::default(),
            read,
        });
        Ok(())
    }

    fn count_bytes(&mut self, size: u64) -> Result<(), Message> {
        if size > MAX_UNPACKED_BYTES - self.unpacked_bytes {
            return Err(too_large());
        }
        self.unpacked_bytes += size;
        Ok(())
    }

    fn count_entry(&mut self) -> Result<(), Message> {
        self.entries += 1;
        match self.entries > MAX_ENTRIES {
            true => Err(message!(class_too_many_files { max: MAX_ENTRIES })),
            false => Ok(()),
        }
    }
}

fn too_large() -> Message {
    message!(class_too_large { packed: MAX_ZIP_BYTES >> 20, unpacked: MAX_UNPACKED_BYTES >> 20 })
}

fn may_hold_work(name: &str) -> bool {
    !is_ignored(name) && !["target", ".."].contains(&name)
}
