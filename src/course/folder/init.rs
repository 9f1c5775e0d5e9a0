//! `init`: writing a course folder, and bringing an older one up to date.
//!
//! A folder lists the course's own files, each with a checksum. So an update can tell a file that
//! is merely old, which it replaces, from one that the learner has changed, which it backs up.

use std::fs;
use std::io;
use std::path::{Component, Path};

use super::backup::with_backup;
use super::template::{self, FORMAT};
use crate::course::judge::{Course, read_text};
use crate::course::syllabus::STEPS;
use crate::message::pieces::checksum;
use crate::message::{ENGLISH, Language, language};
use crate::platform::files::{sweep, write_atomic};

/// The name of that list. Each line is a checksum and a path.
const LIST: &str = ".arraycade-files";
/// Format 1 had no list, and this is what it would have said.
const FORMAT_1: &str = include_str!("template/format1.txt");

pub enum Refusal {
    NotEmpty,
    Newer,
    Io(io::Error),
}

#[derive(Default)]
pub struct Changes {
    pub was_course: bool,
    pub added: usize,
    /// Each of the course's files that the learner had changed, and its backup.
    pub backed_up: Vec<(String, String)>,
}

/// Writes a course at `root`, or brings the one that is there up to date. Unless a language is
/// `chosen`, it keeps its own, or else gets the one that the program speaks.
pub fn init(root: &Path, chosen: Option<&'static Language>) -> Result<Changes, Refusal> {
    let mut changes = Changes { was_course: Course::at(root).is_some(), ..Changes::default() };
    if !changes.was_course && root.exists() {
        let mut entries = fs::read_dir(root).map_err(Refusal::Io)?.flatten();
        if !entries.all(|entry| comes_with_a_new_folder(&entry.file_name().to_string_lossy())) {
            return Err(Refusal::NotEmpty);
        }
    }
    if format_of(root) > Some(FORMAT) {
        return Err(Refusal::Newer);
    }
    let chosen = chosen.or_else(|| Course::at(root)?.language());
    let language = chosen.unwrap_or(language());
    // The exercises come first: from then on the folder is a course, and a second run can finish.
    add_learners_files(root, language, &mut changes).map_err(Refusal::Io)?;
    // English that nobody has asked for is not recorded, so that each reader's locale still counts.
    if chosen.is_some() || language.code != ENGLISH.code {
        let line = format!("{}\n", language.code);
        write_atomic(&root.join(Course::LANGUAGE_FILE), line.as_bytes()).map_err(Refusal::Io)?;
    }
    // The repository is a course too, but its other files are git's to refresh.
    if !root.join("src/repl").is_dir() {
        refresh(root, language, &mut changes).map_err(Refusal::Io)?;
    }
    Ok(changes)
}

/// Whether git, a code host, an editor or a file manager puts such a file in an empty project.
fn comes_with_a_new_folder(name: &str) -> bool {
    let starts = [".", "readme", "license", "licence", "thumbs.db", "desktop.ini"];
    starts.iter().any(|start| name.to_lowercase().starts_with(start))
}

fn format_of(root: &Path) -> Option<u32> {
    let manifest = fs::read_to_string(root.join("Cargo.toml")).ok()?;
    manifest.lines().find_map(|line| line.strip_prefix("course-format = ")?.trim().parse().ok())
}

/// Adds those that are missing, and replaces a file that is exactly the starter of another language.
fn add_learners_files(root: &Path, language: &Language, changes: &mut Changes) -> io::Result<()> {
    let starters =
        STEPS.iter().map(|step| (step.file(), step.starter_in(language), step.starters()));
    for (file, text, ours) in starters.chain([(".gitignore".into(), "target/\n".into(), vec![])]) {
        let path = root.join(file);
        if fs::symlink_metadata(&path).is_err_and(|error| error.kind() == io::ErrorKind::NotFound) {
            write_atomic(&path, text.as_bytes())?;
            changes.added += 1;
        } else if read_text(&path).is_ok_and(|old| old != text && ours.contains(&old)) {
            write_atomic(&path, text.as_bytes())?;
        }
    }
    Ok(())
}

/// Brings the course's own files up to date, and removes those that it no longer has.
fn refresh(root: &Path, language: &Language, changes: &mut Changes) -> io::Result<()> {
    let list = match fs::read_to_string(root.join(LIST)) {
        Err(_) if format_of(root) == Some(1) => FORMAT_1.to_string(),
        list => list.unwrap_or_default(),
    };
    let is_inside =
        |file: &str| Path::new(file).components().all(|name| matches!(name, Component::Normal(_)));
    let mut old: Vec<(&str, &str)> = list.lines().filter_map(|line| line.split_once(' ')).collect();
    old.retain(|(_, file)| is_inside(file));
    let mut new = template::files(language);
    // A README or a formatter's settings that came from elsewhere stay as they are.
    new.retain(|(file, text)| {
        !["README.md", "rustfmt.toml"].contains(file)
            || old.iter().any(|(_, listed)| listed == file)
            || fs::read(root.join(file))
                .map_or(true, |bytes| checksum(&bytes) == checksum(text.as_bytes()))
    });

    let removed = old.iter().filter(|(_, file)| new.iter().all(|(kept, _)| kept != file));
    // The manifest tells the format, so it comes last.
    let written = new.iter().map(|(file, text)| (*file, Some(text)));
    for (file, text) in removed.map(|&(_, file)| (file, None)).chain(written) {
        let path = root.join(file);
        sweep(&path.with_file_name(""));
        let change = || match text {
            Some(text) => write_atomic(&path, text.as_bytes()),
            None => fs::remove_file(&path),
        };
        match fs::read(&path) {
            Ok(bytes)
                if text.is_some_and(|text| {
                    String::from_utf8_lossy(&bytes).lines().eq(text.lines())
                }) => {}
            Ok(bytes) if old.contains(&(&checksum(&bytes), file)) => change()?,
            Ok(_) => changes.backed_up.push((file.to_string(), with_backup(root, file, &change)?)),
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            Err(_) if text.is_some() => change().map(|()| changes.added += 1)?,
            Err(_) => {}
        }
        // This removes only folders that have become empty.
        let _ = path.ancestors().skip(1).try_for_each(fs::remove_dir);
    }
    let lines = new.iter().map(|(file, text)| format!("{} {file}\n", checksum(text.as_bytes())));
    write_atomic(&root.join(LIST), lines.collect::<String>().as_bytes())
}
