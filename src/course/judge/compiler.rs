//! Compiling and linting a learner's files.

use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock};

use super::cache::{Cache, CacheKind};
use super::confinement::Confinement;
use super::error::{BuildError, JudgeError};
use super::executable::Executable;
use super::glue::{self, GLUE};
use super::library::Library;
use super::report::Finding;
use super::rustc::{Compiled, LIST_INPUTS, Rustc, Tool};
use super::source::{ReadError, Source, Unreadable};
use super::toolchain::{self, Toolchain};
use crate::course::check::CheckKind;
use crate::course::syllabus::Step;
use crate::platform::files::{Scratch, write_new};
use crate::platform::process::{Cancel, lock};
use crate::platform::sandbox;

/// What to make of a learner's file.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    /// The child that serves the step's probes.
    Probes,
    /// The same in a slower build, which knows its line numbers.
    ProbesWithBacktraces,
    /// The file as a program, with its own `main`.
    Program,
    /// The file's `#[test]`s.
    Tests,
    /// The same, against a copy of the chapters in which bugs can be planted.
    TestsWithBugs,
}

pub struct Compiler {
    pub cache: Cache,
    /// Whether to test the confinement afresh, and to build nothing unless it holds.
    pub must_confine: bool,
    version: OnceLock<String>,
    tools: Mutex<Option<Arc<Tools>>>,
    /// Probes that have been compiled ahead, and not yet asked for.
    ready: Mutex<Vec<(Source, Executable)>>,
}

/// What every build needs. A verdict from the cache needs none of it.
struct Tools {
    rustc: Rustc,
    library: Library,
    confines_exercises: bool,
}

impl Compiler {
    pub fn new(cache: PathBuf) -> Compiler {
        Compiler {
            cache: Cache { folder: cache },
            must_confine: false,
            version: OnceLock::new(),
            tools: Mutex::default(),
            ready: Mutex::default(),
        }
    }

    /// All that `rustc -vV` says. Fails if there is no compiler.
    pub fn version(&self) -> Result<&str, JudgeError> {
        if self.version.get().is_none() {
            self.cache.sweep();
            let _ = self.version.set(toolchain::version(&self.cache)?);
        }
        Ok(self.version.get_or_init(String::new))
    }

    /// Does the work that the first build would otherwise wait for.
    pub fn prepare(&self, cancel: Cancel) -> Result<(), JudgeError> {
        self.tools(cancel).map(drop)
    }

    /// Compiles `source`. The learner is blamed only if the machine can build the model answer.
    pub fn build(
        &self,
        step: &Step,
        source: &Source,
        target: Target,
        cancel: Cancel,
    ) -> Result<Executable, BuildError> {
        if target == Target::Probes
            && let Some((_, ready)) = lock(&self.ready).extract_if(.., |it| it.0 == *source).next()
        {
            return Ok(ready);
        }
        let addition = glue::addition(target == Target::TestsWithBugs);
        let is_whole = !matches!(target, Target::Probes | Target::ProbesWithBacktraces);
        let extend = |source: &Source| source.with_last_line(if is_whole { addition } else { "" });
        let (mut compiled, folder) = self.compile(step, &extend(source), target, cancel)?;
        if compiled.succeeded {
            return Ok(self.executable(folder, cancel)?);
        }
        // The folder is still there, so a disk that was too full for this build is so for the next.
        let model = extend(&Source::new(step, step.model()));
        self.compile(step, &model, target, cancel)?.0.must_succeed()?;
        // The learner must not be shown a line that is not in their file.
        if compiled.log.contains(addition) {
            let (plain, _) = self.compile(step, source, target, cancel)?;
            compiled = if plain.succeeded { compiled } else { plain };
        }
        Err(Finding::DoesNotCompile(compiled.log).into())
    }

    /// Compiles the probes of `answers` in one call, for [`Compiler::build`] to hand out. They answer
    /// different steps, which are optimised alike. Those that do not compile are left out.
    pub(super) fn build_ahead(
        &self,
        mut answers: Vec<(&Step, &Source)>,
        cancel: Cancel,
    ) -> Result<(), JudgeError> {
        while let [(first, _), _, ..] = answers[..] {
            let folder = self.cache.scratch()?;
            answers.iter().try_for_each(|(_, source)| source.write_to(&folder.path))?;
            fs::write(folder.path.join(GLUE), glue::with_modules(&answers))?;
            let flags = [&[GLUE], code_flags(first, Target::Probes)].concat();
            let compiled = self.run(Tool::Rustc, &folder, &flags, cancel)?;
            if compiled.succeeded {
                let executable = self.executable(folder, cancel)?;
                for (step, source) in answers {
                    lock(&self.ready).push((source.clone(), executable.serving(step.id)));
                }
                break;
            }
            if answers.extract_if(.., |(step, _)| compiled.log.contains(&step.stem())).count() == 0
            {
                break;
            }
        }
        Ok(())
    }

    /// What clippy, or else the compiler alone, says of `source` under these lint `flags`. With
    /// none, this is only a type-check.
    pub fn lint(
        &self,
        step: &Step,
        source: &Source,
        flags: &[String],
        cancel: Cancel,
    ) -> Result<String, JudgeError> {
        let folder = self.cache.scratch()?;
        source.write_to(&folder.path)?;
        let file = step.file();
        let kind = match step.kind() {
            CheckKind::Program { .. } => "--crate-type=bin",
            CheckKind::Tests => "--test",
            CheckKind::Call | CheckKind::Outline(_) => "--crate-type=lib",
        };
        let mut all = vec![&*file, kind, "--emit=metadata", "--cap-lints=warn"];
        all.extend(flags.iter().map(String::as_str));
        if !flags.is_empty()
            && let Ok(Compiled { succeeded: true, log, .. }) =
                self.run(Tool::Clippy, &folder, &all, cancel)
        {
            return Ok(log);
        }
        Ok(self.run(Tool::Rustc, &folder, &all, cancel)?.log)
    }

    /// Whether the `files` of a package compile, in one call for each list of flags.
    pub fn accepts(
        &self,
        files: &[(String, String)],
        calls: &[Vec<&str>],
        cancel: Cancel,
    ) -> Result<bool, JudgeError> {
        let folder = self.cache.scratch()?;
        for (path, text) in files {
            write_new(&folder.path.join(path), text.as_bytes())?;
        }
        for flags in calls {
            if !self
                .tools(cancel)?
                .rustc
                .run(Tool::Rustc, &folder.path, None, flags, cancel)?
                .succeeded
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The files keep their paths, so that the compiler's messages point at the learner's own. Code
    /// that reads another file or a variable meanwhile is rejected.
    pub fn compile(
        &self,
        step: &Step,
        source: &Source,
        target: Target,
        cancel: Cancel,
    ) -> Result<(Compiled, Scratch), BuildError> {
        let folder = self.cache.scratch()?;
        source.write_to(&folder.path)?;
        let run = |flags: &[&str]| {
            let flags = [flags, code_flags(step, target), &["--emit=link", LIST_INPUTS]].concat();
            self.run(Tool::Rustc, &folder, &flags, cancel)
        };
        let file = source.files[0].path.clone();
        let compiled = match target {
            Target::Program => run(&[&file, "--crate-name=check"])?,
            Target::Tests | Target::TestsWithBugs => run(&[&file, "--crate-name=check", "--test"])?,
            // The file is the root of a crate, as the editor has it. Only a path that starts with
            // `crate` or an exported macro can tell, so otherwise it is made a module, which saves a call.
            _ if source.contains("crate::") || source.contains("macro_export") => {
                fs::write(folder.path.join(GLUE), glue::beside_crate(step))?;
                match run(&[&file, "--crate-type=rlib", "--crate-name=exercise"])? {
                    Compiled { succeeded: true, outside_input: None, .. } => {
                        run(&[GLUE, "--extern=exercise=libexercise.rlib", "-L."])?
                    }
                    refused => refused,
                }
            }
            _ => {
                fs::write(folder.path.join(GLUE), glue::with_module(step))?;
                run(&[GLUE])?
            }
        };
        match compiled.outside_input {
            Some(name) => {
                Err(Finding::Unreadable(Unreadable { file, why: ReadError::Outside(name) }).into())
            }
            None => Ok((compiled, folder)),
        }
    }

    /// Runs `tool` in `folder`, with the library.
    fn run(
        &self,
        tool: Tool,
        folder: &Scratch,
        flags: &[&str],
        cancel: Cancel,
    ) -> Result<Compiled, JudgeError> {
        let tools = self.tools(cancel)?;
        tools.rustc.run(tool, &folder.path, Some(&tools.library.path()), flags, cancel)
    }

    /// The program `check` that has been compiled in `folder`.
    pub fn executable(&self, folder: Scratch, cancel: Cancel) -> Result<Executable, JudgeError> {
        let tools = self.tools(cancel)?;
        Ok(Executable::new(folder, &self.cache, &tools.rustc, tools.confines_exercises))
    }

    fn tools(&self, cancel: Cancel) -> Result<Arc<Tools>, JudgeError> {
        let mut tools = lock(&self.tools);
        if let Some(tools) = &*tools {
            return Ok(tools.clone());
        }
        let toolchain = Toolchain::find(&self.cache, self.version()?)?;
        let mut rustc = Rustc { toolchain, is_confined: sandbox::IS_POSSIBLE };
        // Only a success is kept, so that one bad moment cannot switch the confinement off for good.
        let key = CacheKind::Confinement.key((self.version()?, &rustc.toolchain));
        let mut confines_exercises = true;
        if self.must_confine || self.cache.get(&key).is_none() {
            let Confinement { is_usable, flaw } =
                Confinement::test(&mut rustc, &self.cache, cancel)?;
            if let Some(flaw) = flaw.filter(|_| self.must_confine) {
                return Err(message!(confinement_required { flaw }).into());
            } else if is_usable && rustc.is_confined {
                self.cache.put(&key, &[]);
            }
            confines_exercises = is_usable;
        }
        let library = Library::load(&rustc, &self.cache, self.version()?, cancel)?;
        Ok(tools.insert(Arc::new(Tools { rustc, library, confines_exercises })).clone())
    }
}

fn code_flags(step: &Step, target: Target) -> &'static [&'static str] {
    match target {
        Target::ProbesWithBacktraces => &["-Awarnings", "-Cdebuginfo=line-tables-only"],
        _ if step.is_optimised => {
            &["-Awarnings", "-Cstrip=symbols", "-Copt-level=1", "-Ccodegen-units=1"]
        }
        _ => &["-Awarnings", "-Cstrip=symbols"],
    }
}
