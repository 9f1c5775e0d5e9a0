//! From a learner's file to a verdict. `check`, `watch`, `grade` and `cargo test` all come here.

use std::cell::OnceCell;
use std::io;
use std::path::PathBuf;

use super::cache::{Cache, Scratch, digest};
use super::judge::{Failure, judge};
use super::{Answer, Cancel, Course, Crash, Learner, Step, compile, report, sources};

/// How an exercise stands.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// The file is still the starter.
    NotStarted,
    /// It is right on this many cases.
    Passed(usize),
    /// It is wrong, and this is why.
    Failed(String),
}

impl Verdict {
    /// The cache stores a pass as its number of cases, and a failure as its report.
    fn from_stored(text: String) -> Verdict {
        text.parse().map_or(Verdict::Failed(text), Verdict::Passed)
    }

    /// Whether the exercise passes.
    pub fn is_pass(&self) -> bool {
        matches!(self, Verdict::Passed(_))
    }

    /// `not started`, `passed` or `failing`.
    pub fn label(&self) -> &'static str {
        match self {
            Verdict::NotStarted => "not started",
            Verdict::Passed(_) => "passed",
            Verdict::Failed(_) => "failing",
        }
    }

    /// The whole message for the learner.
    pub fn describe(&self, step: &Step) -> String {
        let text = match self {
            Verdict::NotStarted => {
                format!("not started. Read `lesson {}`, then edit\n  {}", step.id, step.file())
            }
            Verdict::Passed(cases) => {
                format!("passed, on all {} cases.", report::thousands(*cases as u64))
            }
            Verdict::Failed(why) => why.trim_end().to_string(),
        };
        format!("{step}: {text}")
    }
}

/// Why there is no verdict.
#[derive(Debug)]
pub enum Error {
    /// The caller no longer wanted one.
    Cancelled,
    /// Something is wrong with the machine, and this says what to do.
    Setup(String),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        Error::Setup(format!(
            "cannot build the exercise: {error}; see that the disk has room and can be written"
        ))
    }
}

/// Compiles and judges exercises. Make one for each command, so that a new compiler is noticed.
pub struct Runner {
    cache: Cache,
    fingerprint: OnceCell<String>,
    library: OnceCell<Vec<u8>>,
    _temporary: Option<Scratch>,
}

impl Runner {
    /// A runner that keeps its work in the folder `cache`.
    pub fn new(cache: PathBuf) -> Runner {
        Runner {
            cache: Cache(cache),
            fingerprint: OnceCell::new(),
            library: OnceCell::new(),
            _temporary: None,
        }
    }

    /// A runner that trusts no stored verdict and leaves nothing behind.
    pub fn temporary() -> Result<Runner, Error> {
        let folder = Cache(std::env::temp_dir()).scratch()?;
        let runner = Runner::new(folder.0.clone());
        Ok(Runner { _temporary: Some(folder), ..runner })
    }

    /// Judges the file that `course` has for `step`.
    pub fn check(&self, course: &Course, step: &Step, cancel: Cancel) -> Result<Verdict, Error> {
        match course.read(step) {
            Err(why) => Ok(Verdict::Failed(why)),
            Ok(source) if step.is_starter(&source) => Ok(Verdict::NotStarted),
            Ok(source) => self.check_source(step, &source, cancel),
        }
    }

    /// Judges `source` as an answer to `step`.
    pub fn check_source(
        &self,
        step: &Step,
        source: &str,
        cancel: Cancel,
    ) -> Result<Verdict, Error> {
        let key = format!("verdict-{}", digest((self.fingerprint()?, step.id, source)));
        if let Some(text) = self.cache.get(&key).and_then(|bytes| String::from_utf8(bytes).ok()) {
            return Ok(Verdict::from_stored(text));
        }
        let (text, lasting) = match self.start(step, source, cancel)? {
            Err(why) => (why, true),
            Ok(mut learner) => match judge(step, &mut learner, cancel)? {
                Ok(cases) => (cases.to_string(), true),
                Err(mut failure) => {
                    let Failure { part, case, .. } = &mut *failure;
                    self.locate_panic(step, source, *part, &case.args, &mut case.answer, cancel)?;
                    (
                        report::failure(step, source, &learner.warnings, &failure),
                        failure.is_lasting(),
                    )
                }
            },
        };
        if lasting {
            self.cache.put(&key, text.as_bytes());
        }
        Ok(Verdict::from_stored(text))
    }

    /// Compiles and starts `source`. The inner error explains what the learner must mend first.
    pub fn start(
        &self,
        step: &Step,
        source: &str,
        cancel: Cancel,
    ) -> Result<Result<Learner, String>, Error> {
        self.build(step, source, false, cancel)
    }

    /// Finds the learner's line behind a panic that came from a library, by calling again in a
    /// slower build that knows its line numbers.
    pub fn locate_panic(
        &self,
        step: &Step,
        source: &str,
        part: usize,
        args: &str,
        answer: &mut Answer,
        cancel: Cancel,
    ) -> Result<(), Error> {
        if let Err(Crash::Panic { place, .. }) = &mut answer.result
            && place.is_empty()
            && let Ok(mut learner) = self.build(step, source, true, cancel)?
            && let Err(Crash::Panic { place: found, .. }) = learner.call(part, args, cancel)?.result
        {
            *place = found;
        }
        Ok(())
    }

    fn build(
        &self,
        step: &Step,
        source: &str,
        line_numbers: bool,
        cancel: Cancel,
    ) -> Result<Result<Learner, String>, Error> {
        if source.trim().is_empty() {
            return Ok(Err(format!(
                "{} is empty. `reset {}` brings the starter back.",
                step.file(),
                step.id
            )));
        }
        let library = self.library(cancel)?;
        let folder = self.cache.scratch()?;
        match compile::exercise(&folder.0, library, step, source, line_numbers, cancel)? {
            Err(why) => Ok(Err(why)),
            Ok(warnings) => {
                let mut learner = Learner::start(folder, step.patience(), line_numbers, cancel)?;
                learner.warnings = warnings;
                Ok(Ok(learner))
            }
        }
    }

    /// Fails if there is no compiler to check with.
    pub fn find_compiler(&self) -> Result<(), Error> {
        self.fingerprint().map(drop)
    }

    /// A name for all that a verdict depends on, apart from the learner's file.
    fn fingerprint(&self) -> Result<&str, Error> {
        if let Some(known) = self.fingerprint.get() {
            return Ok(known);
        }
        let compiler = compile::version(&self.cache.scratch()?.0)?;
        Ok(self.fingerprint.get_or_init(|| digest((compiler, sources::all()))))
    }

    fn library(&self, cancel: Cancel) -> Result<&[u8], Error> {
        if let Some(known) = self.library.get() {
            return Ok(known);
        }
        let key = format!("library-{}", self.fingerprint()?);
        let library = match self.cache.get(&key) {
            Some(library) => library,
            None => {
                self.cache.sweep();
                let library = compile::library(&self.cache.scratch()?.0, cancel)?;
                self.cache.put(&key, &library);
                library
            }
        };
        Ok(self.library.get_or_init(|| library))
    }
}
