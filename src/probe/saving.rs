//! A probe for a function that saves a file: it runs in a scratch folder, which is then listed.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{env, fs, io, process};

use super::args::Args;
use super::disk::{Save, limit_file_size, stays_whole};
use super::serve::{is_child, note, note_error};
use super::value::Value;
use crate::message::Message;
use crate::record;

/// The text that is saved. It is shorter than most old ones, so a leftover shows.
pub const NEW: &str = "new";
/// Stands for the longest name that the disk allows. No backup's name can be made from that.
pub const LONGEST: &str = "longest";

/// A file of this name may not be read, where the system can forbid that.
pub const UNREADABLE: &str = "unreadable";

/// Another thread reads a file of this name while it is saved.
pub const WATCHED: &str = "watched";
/// Among the names, `room-2` says that every write fails after the second byte of its file.
const ROOM: &str = "room-";

/// Each name in a folder, with its bytes. A name that ends in `/` is a folder, and has none.
pub type Listing = BTreeMap<String, Vec<u8>>;

/// What a case describes.
pub struct SaveCase<'a> {
    /// The name to save under.
    pub name: &'a str,
    pub before: Listing,
    /// The size past which no file can grow.
    pub room: Option<u64>,
}

pub fn setting<'a>(args: &mut Args<'a>) -> Result<SaveCase<'a>, Message> {
    let name = args.word();
    let mut there = args.rest();
    let room = there.iter().find_map(|word| word.strip_prefix(ROOM)?.parse().ok());
    there.retain(|&name| name != "nothing" && !name.starts_with(ROOM));
    let is_plain = |piece: &str| {
        piece.contains(|symbol| symbol != '.')
            && piece.len() <= 40
            && piece.chars().all(|symbol| symbol.is_alphanumeric() || "._-~".contains(symbol))
    };
    let is_fit = |name: &str| name.strip_suffix('/').unwrap_or(name).split('/').all(is_plain);
    if let Some(unfit) = there.iter().chain([&name]).find(|name| !is_fit(name)) {
        return Err(message!(arg_file_name { word: unfit }));
    }
    let bytes = |name: &str| match name {
        _ if name.ends_with('/') || name.starts_with("empty") => Vec::new(),
        _ if name.starts_with("short") => b"o".to_vec(),
        _ if name.starts_with("same") || name == WATCHED => NEW.into(),
        _ if name.starts_with("gbk") => b"\xc6\xe5\r\n".to_vec(),
        _ => format!("old {name}").into_bytes(),
    };
    let mut before = Listing::new();
    for name in there {
        before.insert(name.to_string(), bytes(name));
    }
    Ok(SaveCase { name, before, room })
}

/// A call's result, with the backup as a name, and what is in the folder after it.
pub fn saved(result: Option<Option<String>>, after: &Listing) -> Value {
    let result = Value::from(result.ok_or(record!(any_error)));
    let entry = |(name, bytes): (&String, &Vec<u8>)| match name.ends_with('/') {
        true => record!(folder { name: &**name }),
        false => record!(file { name: &**name, text: bytes.escape_ascii().to_string() }),
    };
    record!(saved { result, files: Vec::from_iter(after.iter().map(entry)) }).into()
}

/// Calls `save` in the setting that `args` describe.
pub fn saving(args: &mut Args, save: Save) -> Result<Value, Message> {
    let observed = observe(&setting(args)?, save);
    observed.map_err(|error| message!(arg_scratch_folder { error }))
}

fn observe(&SaveCase { name, ref before, room }: &SaveCase, save: Save) -> io::Result<Value> {
    let scratch = Scratch::new()?;
    let (folder, witness) = (scratch.0.join("games"), scratch.0.join("witness"));
    let is_allowed = |name: &String| fs::write(scratch.0.join(name), "").is_ok();
    let mut long_names = (100..=1024).rev().map(|length| "n".repeat(length));
    let longest = (name == LONGEST).then(|| long_names.find(is_allowed)).flatten();
    let longest = longest.unwrap_or(LONGEST.to_string());
    let path = |name: &str| folder.join(if name == LONGEST { &longest } else { name });

    fs::create_dir(&folder)?;
    for (name, bytes) in before {
        if name.ends_with('/') {
            fs::create_dir(path(name))?
        } else {
            fs::write(path(name), bytes)?
        }
    }
    // A second name for the old file, which shows whether that very file is written to.
    let is_watched = fs::hard_link(path(name), &witness).is_ok();
    if name == WATCHED && before.contains_key(name) && !stays_whole(&path(name), NEW, save) {
        return Ok(record!(not_whole).into());
    }
    // On Windows, an open file would make the right answer's `rename` fail.
    let unreadable = File::open(path(UNREADABLE)).ok().filter(|_| cfg!(unix));
    allow_reading(&unreadable, false);
    // The limit holds for a whole process, so only the child sets it. Elsewhere the case is skipped.
    if room.is_some() && !(is_child() && limit_file_size(room)) {
        return Ok(saved(None, before));
    }
    let result = save(&path(name), NEW);
    scratch.lift_limit();
    allow_reading(&unreadable, true);
    if let Err(error) = &result {
        note_error(error);
        // A disk that is really full is not the answer's fault.
        fs::write(scratch.0.join("spare"), [0; 1 << 14])?;
        if matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded) {
            return Err(error.kind().into());
        }
    }

    let short = |path: &Path| {
        let name = path.strip_prefix(&folder).unwrap_or(path).to_string_lossy();
        name.replace('\\', "/").replace(&longest, LONGEST)
    };
    let (mut after, mut folders) = (Listing::new(), vec![folder.clone()]);
    while let Some(next) = folders.pop() {
        for entry in fs::read_dir(next)? {
            let path = entry?.path();
            if path.is_dir() {
                after.insert(short(&path) + "/", Vec::new());
                folders.push(path);
            } else {
                after.insert(short(&path), fs::read(&path)?);
            }
        }
    }
    if room.is_some() && result.is_err() {
        // What a failed save leaves under a new name does no harm. Half a file earns a tip.
        after.retain(|file, bytes| {
            let counts = file == name || before.contains_key(file);
            if !counts && before.get(name) != Some(bytes) {
                note(record!(leaves_half_a_file));
            }
            counts
        });
    }
    let saved = saved(result.ok().map(|backup| backup.map(|path| short(&path))), &after);
    let was_written = is_watched && before.get(name) != Some(&fs::read(witness)?);
    Ok(if was_written { record!(in_place { saved }).into() } else { saved })
}

/// Confined code can change a file's mode only while it has the file open.
#[cfg(unix)]
fn allow_reading(file: &Option<File>, is_allowed: bool) {
    let mode = std::os::unix::fs::PermissionsExt::from_mode(if is_allowed { 0o600 } else { 0 });
    let _ = file.as_ref().map(|file| file.set_permissions(mode));
}

#[cfg(not(unix))]
fn allow_reading(_: &Option<File>, _: bool) {}

/// A folder that is removed when this is dropped.
struct Scratch(PathBuf);

impl Scratch {
    fn new() -> io::Result<Scratch> {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        // A child may be killed before it tidies up, but its whole working folder goes with it.
        let parent = if is_child() { env::current_dir()? } else { env::temp_dir() };
        let path = parent.join(format!(
            "arraycade-saving-{}-{}",
            process::id(),
            MADE.fetch_add(1, Relaxed)
        ));
        fs::create_dir(&path)?;
        Ok(Scratch(path))
    }

    fn lift_limit(&self) {
        if is_child() {
            limit_file_size(None);
        }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        self.lift_limit(); // the save may have panicked
        let _ = fs::remove_dir_all(&self.0);
    }
}
