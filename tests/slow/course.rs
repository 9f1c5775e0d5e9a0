//! Answers, and course folders to check them in.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use arraycade::course::judge::{Judge, Source, Verdict};
use arraycade::course::syllabus::{self, Step};
use arraycade::text::style::Style;
use arraycade::tutor::{Checked, Feedback};
use tempfile::TempDir;

use crate::support::{Ran, built, feed, program};

pub fn step(id: &str) -> &'static Step {
    syllabus::find(id).unwrap()
}

/// The step's model answer, with `code` at the start of the body of `function`.
pub fn model_with(id: &str, function: &str, code: &str) -> String {
    insert(step(id).model(), function, code)
}

pub fn insert(source: &str, function: &str, code: &str) -> String {
    let head = ["(", "<"]
        .iter()
        .find_map(|open| source.find(&format!("fn {function}{open}")))
        .unwrap_or_else(|| panic!("no fn {function}"));
    let body = head + source[head..].find("{\n").unwrap() + 2;
    format!("{}    {code}\n{}", &source[..body], &source[body..])
}

/// A cache in which the chapters are compiled already.
pub static CACHE: LazyLock<PathBuf> = LazyLock::new(|| {
    let cache = built().join("test-cache");
    let source = Source::new(step("1.1"), step("1.1").model());
    Judge::new(cache.clone()).report(step("1.1"), &source, &|| false).unwrap();
    cache
});

/// Spares a new `cache` the time of compiling the chapters.
pub fn copy_library(cache: &Path) {
    fs::create_dir_all(cache).unwrap();
    for entry in fs::read_dir(&*CACHE).unwrap().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if ["library-", "confinement-", "toolchain-"].iter().any(|kind| name.starts_with(kind)) {
            fs::copy(entry.path(), cache.join(entry.file_name())).unwrap();
        }
    }
}

/// The compiler's warnings change with its version, so they are kept out of snapshots.
pub fn without_warnings(source: &str) -> String {
    format!("#![allow(warnings)] {source}")
}

pub fn judge(step: &Step, source: &str) -> Feedback {
    static RUNNER: LazyLock<Judge> = LazyLock::new(|| Judge::new(CACHE.clone()));
    let checked = Checked::new(&RUNNER, step, Source::new(step, source), &|| false);
    checked.unwrap().finish(&|| false).unwrap()
}

/// What `check` says of `source`.
pub fn report(step: &Step, source: &str) -> String {
    judge(step, source).render(step, Style::PLAIN).trim_end().to_string()
}

#[track_caller]
pub fn assert_passes(step: &Step, source: &str) {
    let feedback = judge(step, source);
    assert_eq!(feedback.verdict(), Verdict::Passed, "{}", feedback.render(step, Style::PLAIN));
}

/// A course folder, under a name with a space and an accent.
pub struct Course {
    pub root: PathBuf,
    _parent: TempDir,
}

impl Course {
    pub fn new() -> Course {
        let parent = tempfile::tempdir().unwrap();
        let root = parent.path().join("my café");
        assert_eq!(feed(program().arg("init").arg(&root), "").code, 0);
        Course { root, _parent: parent }
    }

    /// The same, spared the time of compiling the chapters.
    pub fn warm() -> Course {
        let course = Course::new();
        copy_library(&course.cache());
        course
    }

    pub fn cache(&self) -> PathBuf {
        self.root.join("target/arraycade")
    }

    pub fn path(&self, id: &str) -> PathBuf {
        self.root.join(step(id).file())
    }

    pub fn write(&self, id: &str, text: impl AsRef<[u8]>) {
        fs::write(self.path(id), text).unwrap();
    }

    pub fn solve(&self, id: &str) {
        self.write(id, step(id).model());
    }

    pub fn program(&self) -> Command {
        let mut command = program();
        command.current_dir(&self.root);
        command
    }

    /// Runs one command.
    pub fn run(&self, line: &str) -> Ran {
        feed(self.program().args(line.split(' ')), "")
    }

    /// Cargo with no network, and with nothing downloaded before.
    pub fn cargo_command(&self) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .current_dir(&self.root)
            .env("CARGO_NET_OFFLINE", "true")
            .env_remove("CARGO_TARGET_DIR");
        let path = std::env::var_os("PATH").unwrap();
        let path = [built()].into_iter().chain(std::env::split_paths(&path));
        cargo.env("PATH", std::env::join_paths(path).unwrap());
        cargo.env("CARGO_HOME", self.root.join("no-registry"));
        cargo
    }

    pub fn cargo(&self, args: &[&str]) -> Ran {
        feed(self.cargo_command().args(args), "")
    }
}
