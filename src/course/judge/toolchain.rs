//! The compiler and the linker that cargo would use here.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use super::error::JudgeError;

pub struct Toolchain {
    pub rustc: PathBuf,
    /// All that `rustc -vV` says.
    pub version: String,
    /// The flags that choose a linker.
    pub link_flags: Vec<String>,
}

impl Toolchain {
    /// Asks in `folder`, because rustup may have chosen another compiler there.
    pub fn find(folder: &Path) -> Result<Toolchain, JudgeError> {
        let chosen = env::var_os("RUSTC").filter(|path| !path.is_empty()).map(PathBuf::from);
        let here = env::current_dir().unwrap_or_default();
        let rustc = chosen.as_ref().map_or("rustc".into(), |path| program(&here, path));
        let asked =
            Command::new(&rustc).arg("-vV").current_dir(folder).stdin(Stdio::null()).output();
        let output = asked.map_err(|_| JudgeError::NoCompiler(chosen))?;
        if !output.status.success() {
            return Err(JudgeError::BrokenCompiler(
                String::from_utf8_lossy(&output.stderr).into_owned(),
            ));
        }
        let version = String::from_utf8_lossy(&output.stdout).into_owned();
        let host = version.lines().find_map(|line| line.strip_prefix("host: ")).unwrap_or_default();
        Ok(Toolchain { rustc, link_flags: link_flags(host, &here), version })
    }

    /// Clippy's stand-in for this compiler. It may not be installed.
    pub fn clippy(&self) -> PathBuf {
        self.rustc.with_file_name("clippy-driver")
    }
}

/// A bare name is looked up on the PATH, and any other path starts at `base`.
fn program(base: &Path, path: &Path) -> PathBuf {
    if path.components().count() > 1 { base.join(path) } else { path.to_path_buf() }
}

/// Cargo's `linker` setting for `host`, and those of its `rustflags` that are about linking.
fn link_flags(host: &str, here: &Path) -> Vec<String> {
    let variable = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
    let home =
        variable("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let folders: Vec<PathBuf> =
        here.ancestors().map(|folder| folder.join(".cargo")).chain(home).collect();
    // The nearest value of a setting, and the folder that its paths start from.
    let setting = |key: &str| {
        let name = format!("CARGO_TARGET_{host}_{key}").to_uppercase().replace(['-', '.'], "_");
        variable(&name).map(|value| (value, here)).or_else(|| {
            folders.iter().find_map(|folder| {
                let read = |name| fs::read_to_string(folder.join(name));
                let config = read("config.toml").or_else(|_| read("config")).ok()?;
                Some((configured(&config, host, key)?, folder.parent()?))
            })
        })
    };
    let linker = setting("linker").map(|(path, base)| program(base, Path::new(&path)));
    let flags = variable("RUSTFLAGS").or_else(|| Some(setting("rustflags")?.0)).unwrap_or_default();
    let options = flags.split_whitespace().map(|flag| flag.trim_start_matches("-C"));
    let linking =
        options.filter(|option| option.starts_with("link")).map(|option| format!("-C{option}"));
    linker.map(|path| format!("-Clinker={}", path.display())).into_iter().chain(linking).collect()
}

/// The value of `key` for `host` in a cargo configuration. A list's strings are joined by spaces.
fn configured(config: &str, host: &str, key: &str) -> Option<String> {
    let applies = |table: &str| {
        let names_us =
            [env::consts::OS, env::consts::FAMILY, "all()"].iter().any(|name| table.contains(name));
        let is_our_cfg = table.contains("cfg(") && names_us && !table.contains("not(");
        table == "build" || (table.starts_with("target.") && (table.contains(host) || is_our_cfg))
    };
    let mut lines = config.lines().map(str::trim).filter(|line| !line.starts_with('#'));
    let mut table = "";
    while let Some(line) = lines.next() {
        if let Some(header) = line.strip_prefix('[') {
            table = header.split(']').next()?;
        } else if let Some((name, value)) = line.split_once('=')
            && let Some(owner) = format!("{table}.{}", name.trim()).strip_suffix(&format!(".{key}"))
            && applies(owner.trim_start_matches('.'))
        {
            let mut value = value.trim().to_string();
            while value.starts_with('[') && !value.contains(']') {
                value += lines.next()?;
            }
            let strings: Vec<&str> = value.split(['"', '\'']).skip(1).step_by(2).collect();
            return Some(strings.join(" ").replace("\\\\", "\\"));
        }
    }
    None
}
