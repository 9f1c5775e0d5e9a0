//! Running the real program, in folders of the tests' own.

use std::collections::BTreeSet;
use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use arraycade::ch1::{self, Board, Outcome};
use arraycade::ch4::Position;
use arraycade::course::syllabus::{STEPS, Step, closing_lesson};

/// The top of the package. Like the next path, it is found when the test runs, since a folder may
/// be moved after it is built.
pub fn root() -> PathBuf {
    std::env::current_dir().unwrap()
}

/// The folder that the program is built in.
pub fn built() -> PathBuf {
    std::env::current_exe().unwrap().ancestors().nth(2).unwrap().to_path_buf()
}

/// The program, outside any course and unaffected by the caller's colour settings and locale.
pub fn program() -> Command {
    let mut command = Command::new(built().join("arraycade"));
    command
        .current_dir(std::env::temp_dir())
        .env("XDG_CACHE_HOME", built().join("test-user-cache"))
        .env("LANGUAGE", "en")
        .env_remove("NO_COLOR")
        .env_remove("CLICOLOR_FORCE")
        .env_remove("CLICOLOR");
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
    settings.set_snapshot_path(root().join("tests/arraycade/snapshots"));
    settings.set_omit_expression(true);
    settings
        .bind(|| insta::assert_snapshot!(name, format!("<<<\n{}>>>", text.replace('\x1b', "␛"))));
}

/// Locks a script's transcript. Each group of lines is shown above what it prints.
pub fn lock(name: &str, flags: &[&str], groups: &[&str]) {
    let run = |script: &str| {
        let mut command = program();
        command.args(flags);
        merged(command, script)
    };
    let (mut script, mut text, mut seen) = (String::new(), String::new(), 0);
    for group in groups {
        script += &format!("{group}\n");
        let all = run(&script);
        text += &format!("> {}\n{}", group.replace('\n', "; "), &all[seen..]);
        seen = all.len();
    }
    snapshot(name, &text);
}

/// The same, both plain and in colour.
pub fn lock_both(name: &str, groups: &[&str]) {
    lock(name, &[], groups);
    lock(&format!("{name}_coloured"), &["--color", "always"], groups);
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

/// Every Markdown file, as its path and its text. Lessons are taken from the program.
pub fn pages() -> Vec<(String, String)> {
    let read = |path: &str| (path.to_string(), fs::read_to_string(root().join(path)).unwrap());
    let docs = files(&root().join("docs")).into_iter().map(|(name, _)| format!("docs/{name}"));
    let mut pages: Vec<_> =
        docs.filter(|path| path.ends_with(".md")).map(|path| read(&path)).collect();
    pages.extend(["README.md", "exercises/README.md"].map(read));
    pages.extend(STEPS.iter().map(|step| (step.lesson_file(), step.lesson().to_string())));
    pages.push(("exercises/ch7_league/ex7_end.md".to_string(), closing_lesson().to_string()));
    let mut firsts: Vec<_> = STEPS.iter().collect();
    firsts.dedup_by_key(|step| step.chapter);
    let glossary =
        |step: &Step| (format!("exercises/{}/glossary.md", step.chapter), step.glossary().into());
    pages.extend(firsts.into_iter().map(glossary));
    pages
}

pub fn blocks<'a>(text: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = text.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

pub fn links(text: &str) -> impl Iterator<Item = &str> {
    text.split("```")
        .step_by(2)
        .flat_map(|prose| prose.split("](").skip(1))
        .filter_map(|rest| Some(rest.split_once(')')?.0))
}
