//! A probe for a function that saves a file: it runs in a scratch folder, which is then listed.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{env, fs, io, process};

use super::args::Args;
use super::serve::is_child;
use super::value::Value;
use crate::message::Message;
use crate::record;

/// The text that is saved. It is shorter than any old one, so a leftover shows.
pub const NEW: &str = "new";
/// Stands for the longest name that the disk allows. No backup's name can be made from that.
pub const LONGEST: &str = "longest";

/// A file of this name may not be read, where the system can forbid that.
pub const UNREADABLE: &str = "unreadable";

/// Each name in a folder, with its bytes. A name that ends in `/` is a folder, and has none.
pub type Listing = BTreeMap<String, Vec<u8>>;

/// The name to save under, and then what is in the folder before.
pub fn setting<'a>(args: &mut Args<'a>) -> Result<(&'a str, Listing), Message> {
    let (name, mut there) = (args.word(), args.rest());
    there.retain(|&name| name != "nothing");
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
        _ if name.starts_with("gbk") => b"\xc6\xe5\r\n".to_vec(),
        _ => format!("old {name}").into_bytes(),
    };
    Ok((name, there.into_iter().map(|name| (name.to_string(), bytes(name))).collect()))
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
pub fn saving(
    args: &mut Args,
    save: impl Fn(&Path, &str) -> io::Result<Option<PathBuf>>,
) -> Result<Value, Message> {
    let (name, before) = setting(args)?;
    observe(name, &before, save).map_err(|error| message!(arg_scratch_folder { error }))
}

fn observe(
    name: &str,
    before: &Listing,
    save: impl Fn(&Path, &str) -> io::Result<Option<PathBuf>>,
) -> io::Result<Value> {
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
    allow_reading(&path(UNREADABLE), false);
    let result = save(&path(name), NEW);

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
                allow_reading(&path, true);
                after.insert(short(&path), fs::read(&path)?);
            }
        }
    }
    let saved = saved(result.ok().map(|backup| backup.map(|path| short(&path))), &after);
    allow_reading(&witness, true);
    let was_written = is_watched && before.get(name) != Some(&fs::read(witness)?);
    Ok(if was_written { record!(in_place { saved }).into() } else { saved })
}

#[cfg(unix)]
fn allow_reading(path: &Path, is_allowed: bool) {
    let mode = if is_allowed { 0o600 } else { 0 };
    let _ = fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode));
}

#[cfg(not(unix))]
fn allow_reading(_: &Path, _: bool) {}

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
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
