//! `FILE.rs` after `try` or `trace`: any small program with a `main`.

use std::path::Path;

use super::prelude::*;
use crate::course::check::Crash;
use crate::course::judge::{Compiler, Course, Finding, ReadError, Source, Unreadable};
use crate::course::mentor::Diagnostic;
use crate::course::trace::{LooseProgram, Run};
use crate::platform::folders::user_cache;
use crate::platform::signals::is_interrupted;
use crate::probe::Value;
use crate::text::report::{crash, unreadable};
use crate::text::trace::plain;

/// Takes the next word if it names a Rust file.
pub fn rust_file(args: &mut CommandArgs) -> Option<String> {
    args.next_as(|word| word.to_lowercase().ends_with(".rs").then(|| word.to_string()))
}

pub fn try_file(session: &mut Session, path: &str, args: Vec<String>) -> CommandResult {
    let file = LooseFile::build(path, args)?;
    let run = file.run(session, true)?;
    let result = run.result.unwrap_or(Err(Crash::TooMuchOutput));
    if result.is_err() || run.printed.is_empty() {
        session.screen.println(file.ending(&result))?;
    }
    result.map(drop).map_err(|_| CommandError::Failed(message!(file_failed { file: quoted(path) })))
}

pub struct LooseFile {
    pub source: Source,
    pub compiler: Compiler,
    pub program: LooseProgram,
}

impl LooseFile {
    pub fn build(path: &str, args: Vec<String>) -> CommandResult<LooseFile> {
        let file = quoted(path);
        let source = read(path.as_ref()).map_err(|Unreadable { why, .. }| match why {
            ReadError::Missing => message!(file_missing { file }),
            why => unreadable(&STEPS[0], &Unreadable { file: file.clone(), why }),
        })?;
        refuse_if(!source.contains("fn main"), message!(file_has_no_main { file }))?;
        LooseFile::compile(path, source, args)
    }

    /// `path` is only for messages.
    pub fn compile(path: &str, source: Source, args: Vec<String>) -> CommandResult<LooseFile> {
        let file = quoted(path);
        let cache = Course::here().map(|course| course.cache()).or_else(user_cache);
        let compiler = Compiler::new(cache.ok_or(message!(file_no_cache))?);
        let cancel = busy(message!(trace_compiling { file }));
        let args = args.into_iter().map(Into::into).collect();
        match LooseProgram::build(&compiler, &source, args, &cancel) {
            Ok(program) => Ok(LooseFile { source, compiler, program }),
            Err(error) => Err(match error.into_finding()? {
                Finding::DoesNotCompile(log) => {
                    let errors =
                        Diagnostic::read_all(&log, &source).into_iter().filter(|it| it.is_error);
                    let errors: String = errors.take(2).map(|error| error.rendered).collect();
                    message!(file_does_not_compile { file, errors: plain(errors.trim_end()) })
                        .into()
                }
                Finding::Unreadable(why) => unreadable(&STEPS[0], &why).into(),
                _ => message!(file_failed { file }).into(),
            }),
        }
    }

    /// Runs it on the session's input. A person who types that input always sees the questions.
    pub fn run(&self, session: &mut Session, shows_output: bool) -> CommandResult<Run> {
        let is_typed = session.screen.has_keyboard;
        let mut shown = 0;
        let mut stop = Ok(());
        let mut ask = |printed: &str| -> CommandResult<String> {
            if shows_output || is_typed {
                session.screen.print(plain(printed.get(shown..).unwrap_or_default()))?;
            }
            let line = session.read_line()?.map_or(String::new(), |line| line + "\n");
            // A terminal echoes what is typed. Do the same for a pipe.
            if shows_output && !is_typed {
                session.screen.print(plain(&line))?;
            }
            shown = printed.len() + line.len();
            Ok(line)
        };
        let run = self.program.run(
            &mut |printed| ask(printed).map_err(|error| stop = Err(error)).unwrap_or_default(),
            &is_interrupted,
        )?;
        stop?;
        let rest = plain(&run.printed[shown..]);
        if shows_output && !rest.is_empty() {
            session.screen.hold();
            session.screen.print(rest)?;
            session.screen.end_line();
        }
        Ok(run)
    }

    pub fn ending(&self, result: &Result<Value, Crash>) -> Message {
        match result {
            Ok(_) => message!(file_ended),
            Err(why) => message!(try_ending { ending: crash(why, &self.source) }),
        }
    }
}

/// The file and its modules, under their own names.
fn read(path: &Path) -> Result<Source, Unreadable> {
    let mut source = Source::read(path, &STEPS[0])?;
    for file in &mut source.files {
        file.path = file.path.splitn(3, '/').last().unwrap_or_default().into();
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    // The compiler would take these signs for the start of an option.
    source.files[0].path = name.trim_start_matches(['-', '@']).into();
    Ok(source)
}
