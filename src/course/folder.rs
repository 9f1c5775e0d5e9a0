//! A course folder on disk: finding it, reading a learner's file, and writing without loss.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::{CHAPTERS, Step};

const LARGEST_FILE: u64 = 1 << 20;

/// A folder that holds `exercises/`: the repository, or what `init` writes.
pub struct Course {
    /// The folder.
    pub root: PathBuf,
}

impl Course {
    /// The course whose top folder is `root`, if it is one.
    pub fn at(root: &Path) -> Option<Course> {
        let exercises = root.join("exercises");
        let has_chapter = CHAPTERS.iter().any(|folder| exercises.join(folder).is_dir());
        has_chapter.then(|| Course { root: root.to_path_buf() })
    }

    /// The course that `folder` lies in.
    pub fn around(folder: &Path) -> Option<Course> {
        folder.ancestors().find_map(Course::at)
    }

    /// Where compiled code and verdicts are kept. All of it can be made again.
    pub fn cache(&self) -> PathBuf {
        self.root.join("target").join("arraycade")
    }

    /// Whether the file for `step` is anything but its starter.
    pub fn has_started(&self, step: &Step) -> bool {
        !self.read(step).is_ok_and(|source| step.is_starter(&source))
    }

    /// The learner's text with plain line ends, or why it cannot be used.
    pub fn read(&self, step: &Step) -> Result<String, String> {
        let (file, id) = (step.file(), step.id);
        let bytes = match read_limited(&self.root.join(&file)) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Err(format!("{file} is missing. `reset {id}` brings the starter back."));
            }
            Err(error) => return Err(format!("{file} cannot be read: {error}.")),
        };
        let has_mark = bytes.starts_with(&[0xff, 0xfe]) || bytes.starts_with(&[0xfe, 0xff]);
        if has_mark || bytes.iter().take(2).any(|&byte| byte == 0) {
            return Err(format!(
                "{file} is saved as UTF-16. Rust needs UTF-8: save it again as that."
            ));
        }
        let text = String::from_utf8(bytes).map_err(|error| {
            let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let line = valid.split(|&byte| byte == b'\n').count();
            format!(
                "{file} is not UTF-8 at line {line}.\n\
                 It was probably saved as GBK or another \"ANSI\" encoding: save it again as UTF-8."
            )
        })?;
        Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
    }
}

fn read_limited(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a named pipe would wait for ever, so look first.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    if metadata.len() > LARGEST_FILE {
        return Err(io::Error::other("it is larger than the limit of 1 MiB"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST_FILE).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes a file so that, even after a kill, it holds either all the old bytes or all the new.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let draft = folder.join(format!(".draft-{}", super::cache::unique()));
    let written = File::create(&draft)
        .and_then(|mut file| file.write_all(bytes))
        .and_then(|()| fs::rename(&draft, path));
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written
}

/// Copies `file` of the course at `root` to a new name under `backups/`, and returns that name.
pub fn back_up(root: &Path, file: &str) -> io::Result<String> {
    let mut original = File::open(root.join(file))?;
    fs::create_dir_all(root.join("backups"))?;
    let name = file.rsplit('/').next().unwrap_or(file);
    let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let mut number = 0;
    loop {
        number += 1;
        let backup = format!("backups/{stem}.{number}{ending}");
        match File::create_new(root.join(&backup)) {
            Ok(mut copy) => {
                io::copy(&mut original, &mut copy)?;
                copy.sync_all()?;
                return Ok(backup);
            }
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            Err(error) => return Err(error),
        }
    }
}
