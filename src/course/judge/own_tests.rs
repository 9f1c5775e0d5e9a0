//! The `#[test]`s that a learner has written in an exercise. They do not change its verdict.

use std::time::Duration;

use super::compiler::{Compiler, Target};
use super::crash;
use super::error::JudgeError;
use super::executable::Executable;
use super::report::{OwnTest, OwnTests};
use super::source::Source;
use crate::course::syllabus::Step;
use crate::platform::process::{Cancel, Stderr, Stopped};

const TIME_LIMIT: Duration = Duration::from_secs(10);

impl OwnTests {
    pub fn are_in(source: &Source) -> bool {
        source.contains("#[test]")
    }

    /// Runs each test whose name `is_selected` in a process of its own, so that a crash or a hang
    /// has a name.
    pub fn run(
        compiler: &Compiler,
        step: &Step,
        source: &Source,
        is_selected: &dyn Fn(&str) -> bool,
        cancel: Cancel,
    ) -> Result<OwnTests, JudgeError> {
        let mut tests = OwnTests::default();
        if !OwnTests::are_in(source) {
            return Ok(tests);
        }
        let executable = match compiler.build(step, source, Target::Tests, cancel) {
            Ok(executable) => executable,
            Err(error) => return Ok(OwnTests { rejection: Some(error.into_finding()?), ..tests }),
        };
        let run = |name: &str, args: &[&str]| run_one(&executable, name, args, cancel);
        let ignored = run("", &["--list", "--format=terse", "--ignored"])?.stdout;
        let all = run("", &["--list", "--format=terse"])?.stdout;
        let listed = all.lines().filter(|line| ignored.lines().all(|other| other != *line));
        for name in
            listed.filter_map(|line| line.strip_suffix(": test")).filter(|name| is_selected(name))
        {
            tests.ran.push(run(name, &["--exact", "--nocapture", name])?);
            // What hangs one test will hang the next.
            if tests.ran.iter().any(OwnTest::has_hung) {
                break;
            }
        }
        compiler.cache.ensure_room().map(|()| tests)
    }
}

fn run_one(
    executable: &Executable,
    name: &str,
    args: &[&str],
    cancel: Cancel,
) -> Result<OwnTest, JudgeError> {
    let mut process =
        executable.spawn(&|command| _ = command.args(args), Stderr::Separate, TIME_LIMIT)?;
    process.max_output = 4 << 20;
    let stopped = process.wait(cancel);
    let stdout = process.take_stdout();
    let stderr = process.take_stderr();
    let crash = match stopped {
        Stopped::Exited(status) if status.success() => None,
        _ => Some(crash::explain(stopped, &stderr)?.0),
    };
    Ok(OwnTest { name: name.to_string(), crash, stdout, stderr })
}
