//! The `#[test]`s that a learner has written in an exercise. They have no say in its verdict.

use std::time::Duration;

use super::command::run;
use super::compiler::{Compiler, Target};
use super::error::{Cancel, JudgeError};
use super::source::Source;
use crate::course::syllabus::Step;
use crate::platform::process::end_with_parent;

const TIME_LIMIT: Duration = Duration::from_secs(10);

#[derive(Debug, Default)]
pub struct OwnTests {
    /// What the compiler said, if they do not compile.
    pub compile_log: Option<String>,
    pub passed: usize,
    /// Each failed test's name, and what it wrote on stderr. That is `None` if it ran out of time.
    pub failed: Vec<(String, Option<String>)>,
}

impl OwnTests {
    pub fn are_in(source: &Source) -> bool {
        source.contains("#[test]")
    }

    /// Runs each test in a process of its own, so that a crash or a hang has a name.
    pub fn run(
        compiler: &Compiler,
        step: &Step,
        source: &Source,
        cancel: Cancel,
    ) -> Result<OwnTests, JudgeError> {
        let mut tests = OwnTests::default();
        if !OwnTests::are_in(source) {
            return Ok(tests);
        }
        let executable = match compiler.build(step, source, Target::Tests, cancel)? {
            Ok(executable) => executable,
            Err(log) => return Ok(OwnTests { compile_log: Some(log), ..tests }),
        };
        let call = |args: &[&str]| {
            run(end_with_parent(executable.command().args(args)), b"", TIME_LIMIT, cancel)
        };
        let names = |flags: &[&str]| -> Result<Vec<String>, JudgeError> {
            let list = call(&[&["--list", "--format=terse"], flags].concat())?.stdout;
            Ok(list
                .lines()
                .filter_map(|line| Some(line.strip_suffix(": test")?.to_string()))
                .collect())
        };
        let ignored = names(&["--ignored"])?;
        for name in names(&[])?.into_iter().filter(|name| !ignored.contains(name)) {
            let finished = call(&["--exact", "--nocapture", &name])?;
            if finished.succeeded() {
                tests.passed += 1;
                continue;
            }
            tests.failed.push((name, finished.status.map(|_| finished.stderr)));
            // What hangs one test will hang the next.
            if finished.status.is_none() {
                break;
            }
        }
        Ok(tests)
    }

    pub fn all_pass(&self) -> bool {
        self.compile_log.is_none() && self.failed.is_empty()
    }
}
