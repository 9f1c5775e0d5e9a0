//! `grade` and `tournament`, on hand-ins as they arrive.

mod hand_ins;
mod outputs;
mod owners;
mod tournament;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use rawzip::{CompressionMethod, ZipArchiveWriter};
use tempfile::TempDir;

use crate::course::{Course, copy_library, step};
use crate::support::{Ran, assert_has, feed, program, root};

type Files = Vec<(String, Vec<u8>)>;

/// A teacher's folder, with the students in `class/`.
struct Teacher(TempDir);

impl Teacher {
    fn new() -> Teacher {
        let teacher = Teacher(tempfile::tempdir().unwrap());
        copy_library(&teacher.path("cache/arraycade"));
        teacher
    }

    fn path(&self, path: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(path)
    }

    fn put(&self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let path = self.path("class").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn put_all(&self, folder: &str, files: &Files) {
        files.iter().for_each(|(name, bytes)| self.put(format!("{folder}/{name}"), bytes));
    }

    /// Gives a student one loose file.
    fn answer(&self, student: &str, id: &str, text: impl AsRef<[u8]>) {
        self.put(format!("{student}/{}.rs", step(id).stem()), text);
    }

    fn command(&self) -> std::process::Command {
        let mut command = program();
        command.current_dir(&self.0).env("XDG_CACHE_HOME", self.path("cache"));
        command
    }

    /// No shell is involved, so the program expands the wildcards.
    fn run(&self, line: &str) -> Ran {
        feed(self.command().args(line.split(' ')), "")
    }

    /// Grades `class/*`. Gives the rows without their `class/`, and all that the program did.
    fn rows(&self, steps: &str) -> (Vec<String>, Ran) {
        let ran = self.run(&format!("grade class/* --steps {steps}"));
        (ran.out.lines().skip(1).map(|row| row["class/".len()..].to_string()).collect(), ran)
    }
}

fn zip(files: &Files) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut zip = ZipArchiveWriter::new(&mut bytes);
    for (name, text) in files {
        // `¤` stands for a character whose second byte in GBK is that of `\`.
        let parts: Vec<&[u8]> = name.split('¤').map(str::as_bytes).collect();
        let name = parts.join(&b"\xd5\\"[..]);
        let file = zip.new_file(rawzip::path::EntryPath::verbatim(&name));
        let (mut entry, config) =
            file.compression_method(CompressionMethod::DEFLATE).start().unwrap();
        let mut sums = config.wrap(std::io::sink());
        sums.write_all(text).unwrap();
        entry.write_all(&miniz_oxide::deflate::compress_to_vec(text, 1)).unwrap();
        entry.finish(sums.finish().unwrap().1).unwrap();
    }
    zip.finish().unwrap();
    bytes
}

fn one(name: &str, bytes: impl AsRef<[u8]>) -> Files {
    vec![(name.to_string(), bytes.as_ref().to_vec())]
}

fn renamed(files: &Files, rename: impl Fn(&str) -> Option<String>) -> Files {
    files.iter().filter_map(|(name, bytes)| Some((rename(name)?, bytes.clone()))).collect()
}

fn attempt(name: &str) -> Vec<u8> {
    fs::read(root().join(format!("tests/arraycade/attempts/{name}.rs"))).unwrap()
}

#[test]
fn check_takes_the_same_ranges() {
    let course = Course::warm();
    ["1.1", "1.2", "2.2"].iter().for_each(|id| course.solve(id));
    for line in ["check 1.1-1.2,2.2", "check 2.2 1.1 – list", "check １.１～１.２、２.２"]
    {
        let ran = course.run(line);
        assert_eq!((ran.code, ran.out.lines().last()), (0, Some("[###] 3 of 3 done")), "{line}");
    }
    let ran = course.run("check 1.8-2");
    assert_eq!((ran.code, ran.out.lines().last()), (1, Some("[#......] 1 of 7 done")));
    assert_has(&course.run("check 1.3-1.1").err, "rising range");
}
