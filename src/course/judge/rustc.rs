//! One call of the compiler, confined to a folder with copies of the files that it may read.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use super::error::JudgeError;
use super::toolchain::Toolchain;
use crate::platform::process::{Cancel, Process, Stderr, Stopped, was_killed};
use crate::platform::sandbox::Sandbox;

const TIME_LIMIT: Duration = Duration::from_secs(120);
/// Asks the compiler to list the files and the variables that it has read.
pub const LIST_INPUTS: &str = "--emit=dep-info=inputs.d";
/// The starts of the names of variables that some linkers need.
const LINKER_VARIABLES: [&str; 5] = ["LD_", "LIBRARY_PATH", "NIX_", "SDKROOT", "DEVELOPER_DIR"];

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Rustc,
    Clippy,
}

/// How a call of the compiler went.
pub struct Compiled {
    pub succeeded: bool,
    /// Its messages, as JSON.
    pub log: String,
    /// After [`LIST_INPUTS`], a file outside the folder or a variable that the code has read.
    pub outside_input: Option<String>,
}

pub struct Rustc {
    pub toolchain: Toolchain,
    pub is_confined: bool,
}

impl Rustc {
    /// Runs `tool` in `folder`. With a `library`, the code can use it as `arraycade`.
    pub fn run(
        &self,
        tool: Tool,
        folder: &Path,
        library: Option<&Path>,
        flags: &[&str],
        cancel: Cancel,
    ) -> Result<Compiled, JudgeError> {
        let Toolchain { rustc, sysroot, link_flags } = &self.toolchain;
        let programs = sysroot.join("bin");
        let path = env::var_os("PATH").unwrap_or_default();
        let path: Vec<PathBuf> =
            [programs.clone()].into_iter().chain(env::split_paths(&path)).collect();

        let mut readable = vec![sysroot.clone(), rustc.clone(), "/usr".into(), "/bin".into()];
        readable.extend(
            link_flags.iter().filter_map(|flag| Some(flag.strip_prefix("-Clinker=")?.into())),
        );
        readable.extend(library.map(PathBuf::from).into_iter().chain(path.clone()));
        readable.retain(|path| path.is_absolute());
        let sandbox =
            Sandbox { folder, readable, is_compiler: true, is_enforced: self.is_confined };
        let mut command = sandbox.command(match tool {
            Tool::Rustc => rustc.clone(),
            Tool::Clippy => programs.join("clippy-driver"),
        });
        // A compiler that does not work when it is confined may need any variable.
        let is_needed = |name: &str| LINKER_VARIABLES.iter().any(|start| name.starts_with(start));
        command.envs(
            env::vars_os()
                .filter(|(name, _)| !self.is_confined || is_needed(&name.to_string_lossy())),
        );
        command.envs(env::join_paths(path).map(|path| ("PATH", path)));
        command
            .env("CARGO_PKG_NAME", "arraycade")
            .env("CARGO_PKG_VERSION", env!("CARGO_PKG_VERSION"));

        command.args(["--edition=2024", "--error-format=json", "-Coverflow-checks=on"]);
        command
            .args(flags)
            .args(link_flags)
            .arg(format!("--remap-path-prefix={}=.", folder.display()));
        command.args(library.map(|library| format!("--extern=arraycade={}", library.display())));
        let mut process = Process::spawn(command, Stderr::Separate, TIME_LIMIT)?;
        process.max_output = 16 << 20;
        let succeeded = match process.wait(cancel) {
            Stopped::Cancelled => return Err(JudgeError::Cancelled),
            Stopped::Exited(status) if was_killed(status) => {
                return Err(message!(judge_killed).into());
            }
            stopped => matches!(stopped, Stopped::Exited(status) if status.success()),
        };
        let log = process.take_stderr();
        // A file that the sandbox has kept from the compiler is not in its list.
        let unread = log.split("couldn't read `").nth(1).and_then(|rest| rest.split('`').next());
        let unread = unread.filter(|file| Path::new(file).has_root() || file.contains("../.."));
        let outside_input = outside_input(folder, succeeded).or(unread.map(String::from));
        Ok(Compiled { succeeded, log, outside_input })
    }
}

impl Compiled {
    /// For code of ours, which fails only if the machine does.
    pub fn must_succeed(self) -> Result<(), JudgeError> {
        let rendered = |line: &str| Some(jzon::parse(line).ok()?["rendered"].as_str()?.to_string());
        let said: String =
            self.log.lines().map(|line| rendered(line).unwrap_or(format!("{line}\n"))).collect();
        let said: String = said.split_inclusive('\n').take(12).collect();
        if self.succeeded {
            Ok(())
        } else {
            Err(message!(judge_builds_nothing { said: said.trim() }).into())
        }
    }
}

/// The list has a line `FILE:` for each file, and `# env-dep:NAME` for each variable, with its
/// value after a `=` if it is set.
fn outside_input(folder: &Path, succeeded: bool) -> Option<String> {
    let list = fs::read_to_string(folder.join("inputs.d")).ok()?;
    let folder = folder.canonicalize().ok()?;
    list.lines().find_map(|line| match line.strip_prefix("# env-dep:") {
        Some(variable) if variable.starts_with("CARGO_PKG_") => None,
        Some(name) if !succeeded && !name.contains('=') => Some(name.to_string()),
        Some(variable) => Some(variable.split_once('=')?.0.to_string()),
        None => {
            let file = line.strip_suffix(':')?.replace("\\ ", " ");
            (!folder.join(&file).canonicalize().ok()?.starts_with(&folder)).then_some(file)
        }
    })
}
