//! A learner's answer: the exercise's file, and the modules that it declares.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use crate::course::check::Location;
use crate::course::rust::lexer::{self, Token, tokens, words};
use crate::course::rust::module_files;
use crate::course::syllabus::Step;
use crate::platform::files::write_new;

/// In bytes.
pub const MAX_FILE_SIZE: u64 = 1 << 20;
const MAX_FILES: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Source {
    /// The exercise comes first, and then its modules and the files that they include.
    pub files: Vec<SourceFile>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SourceFile {
    /// From the top of the course, with `/`.
    pub path: String,
    /// Its lines end in `\n`.
    pub text: String,
}

/// A file that cannot be used.
#[derive(Clone, Debug, PartialEq)]
pub struct Unreadable {
    pub file: String,
    pub why: ReadError,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ReadError {
    Missing,
    Empty,
    TooLarge,
    /// Compiling it reads this variable, or this file that is no part of the answer.
    Outside(String),
    NotUtf8 {
        line: usize,
    },
    /// What the system said.
    Other(String),
}

impl Source {
    /// An answer to `step` in one file.
    pub fn new(step: &Step, text: &str) -> Source {
        Source { files: vec![SourceFile { path: step.file(), text: text.to_string() }] }
    }

    /// Reads the file at `path` as an answer to `step`. Its modules are looked for beside it.
    pub fn read(path: &Path, step: &Step) -> Result<Source, Unreadable> {
        Source::gather(step, read_text(path), &|module| {
            read_text(&path.with_file_name("").join(module))
        })
    }

    /// An exercise's `text` and its modules. `beside` reads a file by its path from that folder.
    pub fn gather(
        step: &Step,
        text: Result<String, ReadError>,
        beside: &dyn Fn(&str) -> Result<String, ReadError>,
    ) -> Result<Source, Unreadable> {
        let mut source =
            Source::new(step, &text.map_err(|why| Unreadable { file: step.file(), why })?);
        let mut wanted = module_files(source.text(), "", "");
        while let Some(name) = wanted.pop().filter(|_| source.files.len() < MAX_FILES) {
            let Some(file) = inside_exercises(step.chapter, &name) else { continue };
            match beside(&name) {
                _ if source.file(&file).is_some() => {}
                // The compiler will say which file it misses.
                Err(ReadError::Missing) => {}
                Err(why) => return Err(Unreadable { file, why }),
                Ok(text) => {
                    let folder = &name[..name.rfind('/').map_or(0, |slash| slash + 1)];
                    let own = name.trim_end_matches("/mod.rs").trim_end_matches(".rs");
                    wanted.extend(module_files(&text, folder, &format!("{own}/")));
                    source.files.push(SourceFile { path: file, text });
                }
            }
        }
        Ok(source)
    }

    /// The text of the exercise's own file.
    pub fn text(&self) -> &str {
        &self.files[0].text
    }

    pub fn file(&self, path: &str) -> Option<&str> {
        self.files.iter().find(|file| file.path == path).map(|file| file.text.as_str())
    }

    pub fn line(&self, place: &Location) -> Option<&str> {
        self.file(&place.file)?.lines().nth(place.line.checked_sub(1)?)
    }

    /// Whether the tokens of `code` stand together in one of the files.
    pub fn contains(&self, code: &str) -> bool {
        self.files.iter().any(|file| lexer::contains(&file.text, code))
    }

    /// Whether it means the same whatever files lie beside it, and wherever it is in a crate.
    pub fn stands_alone(&self) -> bool {
        // With `unsafe`, code could replace a function of the whole program.
        const REACHING_OUT: [&str; 8] = [
            "crate",
            "unsafe",
            "macro_export",
            "env",
            "option_env",
            "include",
            "include_str",
            "include_bytes",
        ];
        module_files(self.text(), "", "").is_empty()
            && !words(self.text()).iter().any(|word| REACHING_OUT.contains(word))
    }

    /// Whether this is the starter, or an earlier release's, comments and layout aside.
    pub fn is_starter(&self, step: &Step) -> bool {
        let is =
            |text: &str| self.normalized_tokens() == Source::new(step, text).normalized_tokens();
        [&step.starter(), step.old_starter()].into_iter().any(|text| !text.is_empty() && is(text))
    }

    /// The tokens of all the files.
    pub fn words(&self) -> Vec<&str> {
        self.files.iter().flat_map(|file| words(&file.text)).collect()
    }

    /// The same, less what a formatter would change.
    pub fn normalized_tokens(&self) -> Vec<&str> {
        // It adds and removes commas and braces, and sorts the names in a `use`.
        let mut words = self.words();
        words.retain(|word| ![",", "{", "}"].contains(word));
        for statement in words.split_mut(|&word| word == ";") {
            if statement.contains(&"use") {
                statement.sort_unstable();
            }
        }
        words
    }

    /// The same code with its `println!`s and their like switched off. Lines keep their numbers.
    pub fn without_printing(&self) -> Source {
        let mut muted = self.clone();
        for (file, copy) in self.files.iter().zip(&mut muted.files) {
            for window in tokens(&file.text).windows(3).rev() {
                let quiet = match (window[0].text, window[1].text, window[2].text) {
                    (":", ..) => continue,
                    (_, "print" | "println" | "eprint" | "eprintln", "!") => "arraycade::unprinted",
                    (_, "dbg", "!") => "arraycade::undebugged",
                    _ => continue,
                };
                copy.text.replace_range(window[1].start..window[2].start, quiet);
            }
        }
        muted
    }

    /// The same code with `line` added to the exercise's own file, unless that is empty.
    pub(super) fn with_last_line(&self, line: &str) -> Source {
        let mut longer = self.clone();
        if !line.is_empty() {
            longer.files[0].text += &format!("\n{line}\n");
        }
        longer
    }

    /// Copies the files into `folder`, under their own paths.
    pub fn write_to(&self, folder: &Path) -> io::Result<()> {
        self.files
            .iter()
            .try_for_each(|file| write_new(&folder.join(&file.path), file.text.as_bytes()))
    }
}

/// A path from a chapter's folder as one from the top, unless it leads out of `exercises/` or to a
/// hidden file.
fn inside_exercises(chapter: &str, path: &str) -> Option<String> {
    let mut names = vec![chapter];
    for name in path.split('/') {
        match name {
            "." => {}
            ".." => drop(names.pop()?),
            _ if name.is_empty() || name.starts_with('.') || name.contains(['\\', ':']) => {
                return None;
            }
            _ => names.push(name),
        }
    }
    Some(format!("exercises/{}", names.join("/")))
}

/// The text of a Rust file.
pub fn read_text(path: &Path) -> Result<String, ReadError> {
    let why = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => ReadError::Missing,
        _ => ReadError::Other(error.to_string()),
    };
    // Opening a named pipe would wait for ever, so look first.
    let metadata = fs::metadata(path).map_err(why)?;
    if !metadata.is_file() {
        return Err(ReadError::Other(message!(not_a_plain_file).to_string()));
    }
    if metadata.len() > MAX_FILE_SIZE {
        return Err(ReadError::TooLarge);
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_SIZE).read_to_end(&mut bytes))
        .map_err(why)?;
    decode(bytes)
}

/// The same, from its bytes. A comment may be in any encoding, since nothing depends on it.
pub fn decode(bytes: Vec<u8>) -> Result<String, ReadError> {
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
    let is_unreadable = |token: &&Token| {
        token.text == "\0" || (is_damaged && token.text.contains(char::REPLACEMENT_CHARACTER))
    };
    match tokens(&text).iter().find(is_unreadable) {
        Some(token) => Err(ReadError::NotUtf8 { line: text[..token.start].split('\n').count() }),
        None => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
    }
}
