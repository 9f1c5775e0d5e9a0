//! Running the real program, in folders of the tests' own.

use std::collections::BTreeSet;
use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use arraycade::ch1::{self, Board, Outcome};
use arraycade::ch4::Position;
use arraycade::course::{Runner, Step, Verdict};
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_arraycade");
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The program, outside any course and unaffected by the caller's colour settings.
pub fn program() -> Command {
    let mut command = Command::new(PROGRAM);
    command.current_dir(std::env::temp_dir()).env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command
}

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub out: String,
    pub err: String,
    pub code: i32,
}

pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { out: text(output.stdout), err: text(output.stderr), code: output.status.code().unwrap() }
}

pub fn script(input: impl AsRef<[u8]>) -> Ran {
    feed(program().args(["--seed", "1"]), input)
}

/// The output of a script in which every line succeeds.
#[track_caller]
pub fn output(input: &str) -> String {
    let ran = script(input);
    assert_eq!((ran.code, &*ran.err), (0, ""), "{input}");
    ran.out
}

/// Both streams of a script, in the order in which they were written.
pub fn merged(mut command: Command, input: &str) -> String {
    let (mut reader, writer) = std::io::pipe().unwrap();
    command
        .args(["--seed", "1"])
        .stdin(Stdio::piped())
        .stdout(writer.try_clone().unwrap())
        .stderr(writer);
    let mut child = command.spawn().unwrap();
    drop(command);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let mut text = String::new();
    reader.read_to_string(&mut text).unwrap();
    child.wait().unwrap();
    text
}

/// insta ignores blank lines and spaces at both ends, so the text goes between two marker lines.
#[track_caller]
pub fn snapshot(name: &str, text: &str) {
    let settings = &mut insta::Settings::clone_current();
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings
        .bind(|| insta::assert_snapshot!(name, format!("<<<\n{}>>>", text.replace('\x1b', "␛"))));
}

#[track_caller]
pub fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "{wanted:?} is not in:\n{text}");
}

/// All the positions that a game can reach.
pub fn positions() -> BTreeSet<Board> {
    let (mut seen, mut open) = (BTreeSet::new(), vec![ch1::init()]);
    while let Some(board) = open.pop() {
        if seen.insert(board) && ch1::outcome(&board) == Outcome::Ongoing {
            open.extend(board.moves().into_iter().map(|cell| board.after(cell)));
        }
    }
    seen
}

pub fn step(id: &str) -> &'static Step {
    Step::find(id).unwrap()
}

/// The step's model answer, with `code` at the start of the body of `function`.
pub fn model_with(id: &str, function: &str, code: &str) -> String {
    insert(step(id).model, function, code)
}

pub fn insert(source: &str, function: &str, code: &str) -> String {
    let head =
        source.find(&format!("fn {function}(")).unwrap_or_else(|| panic!("no fn {function}"));
    let body = head + source[head..].find("{\n").unwrap() + 2;
    format!("{}    {code}\n{}", &source[..body], &source[body..])
}

/// A cache in which the chapters are compiled already.
static CACHE: LazyLock<PathBuf> = LazyLock::new(|| {
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache");
    let _ = fs::remove_dir_all(&cache);
    Runner::new(cache.clone()).check_source(step("1.1"), step("1.1").model, &|| false).unwrap();
    cache
});

/// The compiler's warnings change with its version, so they are kept out of snapshots.
pub fn without_warnings(source: &str) -> String {
    format!("#![allow(warnings)] {source}")
}

pub fn judge(step: &Step, source: &str) -> Verdict {
    Runner::new(CACHE.clone()).check_source(step, source, &|| false).unwrap()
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
        fs::create_dir_all(course.cache()).unwrap();
        for entry in fs::read_dir(&*CACHE).unwrap().flatten() {
            if entry.file_name().to_string_lossy().starts_with("library-") {
                fs::copy(entry.path(), course.cache().join(entry.file_name())).unwrap();
            }
        }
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
        self.write(id, step(id).model);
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

    /// Runs cargo with no network, and with nothing downloaded before.
    pub fn cargo(&self, args: &[&str]) -> Ran {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.arg("--offline").args(args).current_dir(&self.root);
        feed(
            cargo.env("CARGO_HOME", self.root.join("no-registry")).env_remove("CARGO_TARGET_DIR"),
            "",
        )
    }
}

/// Every file under `folder`, as a path from there with `/`, and its bytes.
pub fn files(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() {
            found.extend(
                files(&entry.path())
                    .into_iter()
                    .map(|(path, bytes)| (format!("{name}/{path}"), bytes)),
            );
        } else {
            found.push((name, fs::read(entry.path()).unwrap()));
        }
    }
    found.sort();
    found
}
