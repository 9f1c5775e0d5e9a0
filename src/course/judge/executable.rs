//! A learner's code, compiled. It can be started only confined.

use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use super::cache::Cache;
use super::error::JudgeError;
use super::glue;
use super::rustc::Rustc;
use crate::platform::files::Scratch;
use crate::platform::process::{Process, Stderr};
use crate::platform::sandbox::Sandbox;

#[derive(Clone)]
pub struct Executable {
    /// The id of the step to serve, in a program that holds the answers to several.
    step: &'static str,
    /// Where it was compiled. That folder is removed when the last clone is dropped.
    folder: Arc<Scratch>,
    cache: Cache,
    sysroot: PathBuf,
    is_confined: bool,
}

impl Executable {
    /// The program `check` in `folder`.
    pub(super) fn new(
        folder: Scratch,
        cache: &Cache,
        rustc: &Rustc,
        is_confined: bool,
    ) -> Executable {
        let sysroot = rustc.toolchain.sysroot.clone();
        Executable { step: "", folder: folder.into(), cache: cache.clone(), sysroot, is_confined }
    }

    pub(super) fn serving(&self, step: &'static str) -> Executable {
        Executable { step, ..self.clone() }
    }

    /// Starts it in a new, private folder. `configure` may add arguments and variables.
    pub fn spawn(
        &self,
        configure: &dyn Fn(&mut Command),
        stderr: Stderr,
        limit: Duration,
    ) -> Result<Process, JudgeError> {
        let program =
            self.folder.path.join("check").with_extension(std::env::consts::EXE_EXTENSION);
        let folder = self.cache.scratch()?;
        let readable = vec![program.clone(), self.sysroot.join("lib")];
        let sandbox = Sandbox {
            folder: &folder.path,
            readable,
            is_compiler: false,
            is_enforced: self.is_confined,
        };
        let mut command = sandbox.command(program);
        // Otherwise the C library reserves 64 MiB for each thread, which counts as memory.
        configure(command.env("MALLOC_ARENA_MAX", "2").env(glue::STEP, self.step));
        let mut process = Process::spawn(command, stderr, limit)?;
        process.folder = Some(folder);
        Ok(process)
    }
}
