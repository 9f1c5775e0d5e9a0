//! Replacing a file, after copying it to `backups/`.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use crate::course::judge::Course;
use crate::course::syllabus::Step;
use crate::platform::files::{sweep, write_atomic};

/// Puts the starter back. Returns the backup of the learner's text, if there was any.
pub fn reset(course: &Course, step: &Step) -> io::Result<Option<String>> {
    let (file, starter) = (step.file(), step.starter());
    let path = course.root.join(&file);
    sweep(&path.with_file_name(""));
    let write = || write_atomic(&path, starter.as_bytes());
    if !path.exists()
        || course.read(step).is_ok_and(|source| step.starters().contains(&source.files[0].text))
    {
        return write().map(|()| None);
    }
    with_backup(&course.root, &file, &write).map(Some)
}

/// Copies `file` to a new name under `backups/`, runs `change`, and returns that name. If either
/// fails, the file is as it was, and no backup is left.
pub fn with_backup(
    root: &Path,
    file: &str,
    change: &dyn Fn() -> io::Result<()>,
) -> io::Result<String> {
    let mut original = File::open(root.join(file))?;
    fs::create_dir_all(root.join("backups"))?;
    let name = file.rsplit('/').next().unwrap_or(file);
    let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let mut number = 0;
    let (backup, mut copy) = loop {
        number += 1;
        let backup = format!("backups/{stem}.{number}{ending}");
        match File::create_new(root.join(&backup)) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            copy => break (backup, copy?),
        }
    };
    let copied = original
        .metadata()
        .and_then(|metadata| copy.set_permissions(metadata.permissions()))
        .and_then(|()| io::copy(&mut original, &mut copy))
        .and_then(|_| copy.sync_all());
    drop((original, copy));
    copied.and_then(|()| change()).inspect_err(|_| {
        let _ = fs::remove_file(root.join(&backup));
        let _ = fs::remove_dir(root.join("backups"));
    })?;
    Ok(backup)
}
