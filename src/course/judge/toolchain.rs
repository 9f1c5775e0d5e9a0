//! The compiler and the linker that cargo would use here.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use super::cache::{Cache, CacheKind};
use super::error::JudgeError;
use crate::message::join;
use crate::platform::process::{Process, Stderr, Stopped};

/// Rustup may have a toolchain to download first.
const TIME_LIMIT: Duration = Duration::from_secs(600);

/// A package whose build script prints what cargo has made of its configuration.
const QUESTION: [(&str, &str); 3] = [
    (
        "Cargo.toml",
        "[package]\nname = 'ask'\nedition = '2024'\n[lib]\npath = 'lib.rs'\n[workspace]",
    ),
    ("lib.rs", ""),
    ("build.rs", include_str!("template/ask_cargo.rs.in")),
];

#[derive(Hash)]
pub struct Toolchain {
    pub rustc: PathBuf,
    /// The folder that Rust is installed in.
    pub sysroot: PathBuf,
    /// The flags that choose a linker.
    pub link_flags: Vec<String>,
}

/// All that `rustc -vV` says. It is asked in the cache, where rustup may choose another compiler.
pub fn version(cache: &Cache) -> Result<String, JudgeError> {
    ask_rustc(&["-vV"], &cache.scratch()?.path)
}

impl Toolchain {
    pub fn find(cache: &Cache, version: &str) -> Result<Toolchain, JudgeError> {
        let folder = cache.scratch()?;
        let settings = cargo_settings(&folder.path);
        let key = CacheKind::Toolchain.key((version, &settings));
        let known = cache.get(&key).and_then(|bytes| String::from_utf8(bytes).ok());
        // The first line is the sysroot, and each of the others is a flag.
        let answer = match known
            .filter(|known| known.lines().take(1).all(|path| Path::new(path).exists()))
        {
            Some(known) => known,
            None => {
                let sysroot = ask_rustc(&["--print", "sysroot"], &folder.path)?;
                let flags =
                    if settings.is_empty() { Some(String::new()) } else { ask_cargo(&folder.path) };
                let answer = sysroot + flags.as_deref().unwrap_or_default();
                if flags.is_some() {
                    cache.put(&key, answer.as_bytes());
                }
                answer
            }
        };
        let mut lines = answer.lines();
        let sysroot = PathBuf::from(lines.next().unwrap_or_default());
        let options = lines.map(|flag| flag.trim_start_matches("-C").trim());
        let link_flags = options.filter(|option| option.starts_with("link"));
        // To go through rustup each time would be slower, and it could not be confined.
        let installed = sysroot.join("bin/rustc").with_extension(env::consts::EXE_EXTENSION);
        Ok(Toolchain {
            rustc: chosen_rustc()
                .or(installed.exists().then_some(installed))
                .unwrap_or("rustc".into()),
            link_flags: link_flags.map(|option| format!("-C{option}")).collect(),
            sysroot,
        })
    }
}

/// What the variable `RUSTC` names. A bare name is looked up on the PATH.
fn chosen_rustc() -> Option<PathBuf> {
    let path = PathBuf::from(env::var_os("RUSTC").filter(|path| !path.is_empty())?);
    if path.components().count() > 1 { std::path::absolute(path).ok() } else { Some(path) }
}

fn ask_rustc(args: &[&str], folder: &Path) -> Result<String, JudgeError> {
    let mut command = Command::new(chosen_rustc().unwrap_or("rustc".into()));
    command.args(args).current_dir(folder);
    let mut process = Process::spawn(command, Stderr::Separate, TIME_LIMIT).map_err(|_| {
        match chosen_rustc() {
            Some(path) => message!(judge_bad_rustc_variable { path: path.display() }),
            None => message!(judge_no_rustc),
        }
    })?;
    if matches!(process.wait(&|| false), Stopped::Exited(status) if status.success()) {
        return Ok(process.take_stdout());
    }
    let said = process.take_stderr().trim().to_string();
    let pins = ["rust-toolchain.toml", "rust-toolchain"];
    let mut pins = folder.ancestors().flat_map(|folder| pins.map(|name| folder.join(name)));
    Err(JudgeError::Machine(match pins.find(|file| file.exists()) {
        Some(file) => message!(judge_pinned_toolchain { file: file.display(), said }),
        None => message!(judge_broken_rustc { said }),
    }))
}

/// Cargo's variables and configuration files, as they are. While they stay the same, so does its answer.
fn cargo_settings(folder: &Path) -> String {
    let is_about_linking = |name: &str| name.ends_with("RUSTFLAGS") || name.ends_with("_LINKER");
    let variables = env::vars_os().filter(|(name, _)| is_about_linking(&name.to_string_lossy()));
    let mut settings = join(variables.map(|variable| format!("{variable:?}")), "");
    let home = env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or(env::home_dir().map(|home| home.join(".cargo")));
    for folder in folder.ancestors().map(|folder| folder.join(".cargo")).chain(home) {
        for name in ["config.toml", "config"] {
            settings += &fs::read_to_string(folder.join(name)).unwrap_or_default();
        }
    }
    settings
}

/// The flags that cargo would give the compiler in `folder`, one on each line.
fn ask_cargo(folder: &Path) -> Option<String> {
    QUESTION.iter().try_for_each(|(file, text)| fs::write(folder.join(file), text)).ok()?;
    let mut cargo = Command::new("cargo");
    cargo.args(["check", "--offline", "--target-dir=target"]).current_dir(folder);
    cargo.env_remove("RUSTC").envs(chosen_rustc().map(|path| ("RUSTC", path)));
    Process::spawn(cargo, Stderr::Merged, TIME_LIMIT).ok()?.wait(&|| false);
    fs::read_to_string(folder.join("flags")).ok()
}
