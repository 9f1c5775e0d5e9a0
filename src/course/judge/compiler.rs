//! Calling `rustc`: once for the chapters, and then for each version of a learner's file.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use super::cache::{Cache, digest};
use super::command::{Finished, run};
use super::error::{Cancel, JudgeError};
use super::glue::{self, GLUE};
use super::source::Source;
use super::toolchain::Toolchain;
use super::tripwire::instrumented;
use crate::course::check::CheckKind;
use crate::course::syllabus::{STEPS, Step, embedded};
use crate::platform::files::Scratch;

const LIBRARY: &str = "libarraycade.rlib";
const LIBRARY_FILES: [&str; 4] =
    ["src/chapters/", "src/probe/", "src/boards/", "src/platform/process/"];
const TIME_LIMIT: Duration = Duration::from_secs(120);

/// The form of the compiler's messages.
#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    /// For the mentor to read.
    Json,
    /// To be shown as they are, where there is no mentor.
    Human,
}

/// What to make of a learner's file.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    /// The child that serves the step's probes.
    Probes,
    /// The same in a slower build, which knows its line numbers.
    TracedProbes,
    /// The file as a program, with its own `main`.
    Program,
    /// The file's `#[test]`s.
    Tests,
}

/// A compiled program, in a folder that goes when the last clone of this is dropped.
#[derive(Clone)]
pub struct Executable {
    folder: Arc<Scratch>,
    step: &'static str,
}

impl Executable {
    /// Runs it, in that folder.
    pub fn command(&self) -> Command {
        let mut command =
            Command::new(self.folder.path.join(format!("check{}", std::env::consts::EXE_SUFFIX)));
        command
            .current_dir(&self.folder.path)
            .env(glue::STEP, self.step)
            .env_remove("RUST_BACKTRACE");
        command
    }
}

pub struct Compiler {
    pub cache: Cache,
    pub format: Format,
    toolchain: OnceLock<Toolchain>,
    library: Mutex<Option<Arc<[u8]>>>,
    /// Probes that have been compiled ahead, and not yet asked for.
    ready: Mutex<HashMap<Source, Executable>>,
}

impl Compiler {
    pub fn new(cache: PathBuf, format: Format) -> Compiler {
        Compiler {
            cache: Cache(cache),
            format,
            toolchain: OnceLock::new(),
            library: Mutex::default(),
            ready: Mutex::default(),
        }
    }

    pub(super) fn toolchain(&self) -> Result<&Toolchain, JudgeError> {
        if let Some(known) = self.toolchain.get() {
            return Ok(known);
        }
        self.cache.tidy();
        let found = Toolchain::find(&self.cache.scratch()?.path)?;
        Ok(self.toolchain.get_or_init(|| found))
    }

    /// Compiles `source`. The inner error is what the compiler said.
    pub fn build(
        &self,
        step: &Step,
        source: &Source,
        target: Target,
        cancel: Cancel,
    ) -> Result<Result<Executable, String>, JudgeError> {
        if target == Target::Probes
            && let Some(ready) = lock(&self.ready).remove(source)
        {
            return Ok(Ok(ready));
        }
        let built = self.attempt(step, source, target, self.format, cancel)?;
        // The learner is blamed only if the machine can build the model answer.
        let model = Source::new(step, step.model());
        if built.is_err()
            && let Err(said) = self.attempt(step, &model, target, Format::Human, cancel)?
        {
            return Err(JudgeError::BuildsNothing(said));
        }
        Ok(built)
    }

    /// Compiles the probes of `answers` in one call, for [`Compiler::build`] to hand out. They are to
    /// different steps, which are optimised alike. Those that do not compile are left out.
    pub(super) fn build_ahead(
        &self,
        mut answers: Vec<(&Step, &Source)>,
        cancel: Cancel,
    ) -> Result<(), JudgeError> {
        while let [(first, _), _, ..] = answers[..] {
            let files = answers.iter().flat_map(|(_, source)| source.0.clone());
            let folder = self.lay_out(&Source(files.collect()), cancel)?;
            fs::write(
                folder.path.join(GLUE),
                glue::with_modules(answers.iter().map(|answer| answer.0)),
            )?;
            let flags = [vec![GLUE], code_flags(first, Target::Probes)].concat();
            let finished =
                self.call(&self.toolchain()?.rustc, &folder, &flags, Format::Json, cancel)?;
            if finished.succeeded() {
                let folder = Arc::new(folder);
                for (step, source) in answers {
                    let executable = Executable { folder: folder.clone(), step: step.id };
                    lock(&self.ready).insert(source.clone(), executable);
                }
                break;
            }
            let before = answers.len();
            answers.retain(|(step, _)| !finished.stderr.contains(&step.stem()));
            if answers.len() == before {
                break;
            }
        }
        Ok(())
    }

    /// What clippy, or else the compiler alone, says of `source` under these lint `flags`.
    pub fn lint(
        &self,
        step: &Step,
        source: &Source,
        flags: &[String],
        cancel: Cancel,
    ) -> Result<String, JudgeError> {
        let (folder, toolchain, file) =
            (self.lay_out(source, cancel)?, self.toolchain()?, step.file());
        let kind = match step.parts()[0].kind {
            CheckKind::Program { .. } => "--crate-type=bin",
            CheckKind::Tests => "--test",
            CheckKind::Call | CheckKind::Outline(_) => "--crate-type=lib",
        };
        let mut all = vec![&*file, kind, "--emit=metadata", "--cap-lints=warn"];
        all.extend(flags.iter().map(String::as_str));
        match self.call(&toolchain.clippy(), &folder, &all, self.format, cancel) {
            Ok(linted) if linted.succeeded() => Ok(linted.stderr),
            _ => Ok(self.call(&toolchain.rustc, &folder, &all, self.format, cancel)?.stderr),
        }
    }

    /// Whether other `files` than an exercise compile, in one call for each list of flags.
    pub fn accepts(
        &self,
        files: &[(String, String)],
        calls: &[Vec<&str>],
        cancel: Cancel,
    ) -> Result<bool, JudgeError> {
        let (folder, rustc) = (self.folder_with(files)?, &self.toolchain()?.rustc);
        for flags in calls {
            if !self.call(rustc, &folder, flags, Format::Human, cancel)?.succeeded() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn attempt(
        &self,
        step: &Step,
        source: &Source,
        target: Target,
        format: Format,
        cancel: Cancel,
    ) -> Result<Result<Executable, String>, JudgeError> {
        let (folder, file) = (self.lay_out(source, cancel)?, step.file());
        let calls = match target {
            Target::Program => vec![vec![&*file, "--crate-name=check"]],
            Target::Tests => vec![vec![&*file, "--crate-name=check", "--test"]],
            // The file is the root of a crate, as the editor has it. Only a path that starts with
            // `crate` can tell, so without one it is made a module, which saves a call.
            _ if source.contains("crate::") => {
                fs::write(folder.path.join(GLUE), glue::beside_crate(step))?;
                let library = vec![&*file, "--crate-type=rlib", "--crate-name=exercise"];
                vec![library, vec![GLUE, "--extern=exercise=libexercise.rlib", "-L."]]
            }
            _ => {
                fs::write(folder.path.join(GLUE), glue::with_module(step))?;
                vec![vec![GLUE]]
            }
        };
        for flags in calls {
            let flags = [flags, code_flags(step, target)].concat();
            let finished = self.call(&self.toolchain()?.rustc, &folder, &flags, format, cancel)?;
            if !finished.succeeded() {
                return Ok(Err(finished.stderr));
            }
        }
        Ok(Ok(Executable { folder: folder.into(), step: step.id }))
    }

    /// A folder with the library, and with `source` under its own paths, so that the compiler's
    /// messages point at the learner's files.
    fn lay_out(&self, source: &Source, cancel: Cancel) -> Result<Scratch, JudgeError> {
        let folder = self.folder_with(&source.0)?;
        fs::write(folder.path.join(LIBRARY), self.library(cancel)?)?;
        Ok(folder)
    }

    fn folder_with(&self, files: &[(String, String)]) -> Result<Scratch, JudgeError> {
        let folder = self.cache.scratch()?;
        for (file, text) in files {
            let path = folder.path.join(file);
            fs::create_dir_all(path.with_file_name(""))?;
            fs::write(path, text)?;
        }
        Ok(folder)
    }

    fn call(
        &self,
        rustc: &Path,
        folder: &Scratch,
        flags: &[&str],
        format: Format,
        cancel: Cancel,
    ) -> Result<Finished, JudgeError> {
        let mut command = Command::new(rustc);
        command
            .args(["--edition=2024", "-Coverflow-checks=on"])
            .args(flags)
            .current_dir(&folder.path);
        command.arg(if format == Format::Json { "--error-format=json" } else { "--color=never" });
        command.args(
            folder.path.join(LIBRARY).exists().then(|| format!("--extern=arraycade={LIBRARY}")),
        );
        run(command.args(&self.toolchain()?.link_flags), b"", TIME_LIMIT, cancel)
    }

    /// The chapters and the probes' helpers, compiled.
    fn library(&self, cancel: Cancel) -> Result<Arc<[u8]>, JudgeError> {
        let mut known = lock(&self.library);
        if let Some(library) = &*known {
            return Ok(library.clone());
        }
        let mut files = vec![("src/lib.rs".to_string(), include_str!("library.rs.in").to_string())];
        for &(path, text) in embedded::FILES {
            if LIBRARY_FILES.iter().any(|start| path.starts_with(start)) {
                let step = STEPS.iter().find(|step| step.model_file() == path);
                files.push((path.to_string(), step.map_or(text.to_string(), instrumented)));
            }
        }
        let key = format!("library-{}", digest((&self.toolchain()?.version, &files)));
        if let Some(library) = self.cache.get(&key) {
            return Ok(known.insert(library.into()).clone());
        }
        self.cache.expire();
        let folder = self.folder_with(&files)?;
        let flags = "src/lib.rs --crate-type=rlib --crate-name=arraycade -Copt-level=2 -Clto=off \
                     -Cembed-bitcode=no -Awarnings";
        let flags: Vec<&str> = flags.split(' ').collect();
        let finished =
            self.call(&self.toolchain()?.rustc, &folder, &flags, Format::Human, cancel)?;
        if !finished.succeeded() {
            return Err(JudgeError::BuildsNothing(finished.stderr));
        }
        let library = fs::read(folder.path.join(LIBRARY))?;
        self.cache.put(&key, &library);
        Ok(known.insert(library.into()).clone())
    }
}

fn code_flags(step: &Step, target: Target) -> Vec<&'static str> {
    match target {
        Target::TracedProbes => vec!["-Awarnings", "-Cdebuginfo=line-tables-only"],
        _ if step.is_optimised => {
            vec!["-Awarnings", "-Cstrip=symbols", "-Copt-level=1", "-Ccodegen-units=1"]
        }
        _ => vec!["-Awarnings", "-Cstrip=symbols"],
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
