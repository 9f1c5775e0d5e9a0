//! What the name of a file says, after students, browsers and platforms have added to it.

use crate::course::syllabus::{STEPS, Step};

/// The kinds of file that matter.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Rust,
    Lesson,
    Zip,
    OtherArchive,
}

impl Kind {
    pub fn of(path: &str) -> Option<Kind> {
        match path.to_lowercase().rsplit_once('.')?.1 {
            "rs" => Some(Kind::Rust),
            // Notepad adds this ending, and some platforms take no other.
            "txt" => Naming::of(path).map(|_| Kind::Rust),
            "md" => Some(Kind::Lesson),
            "zip" => Some(Kind::Zip),
            "rar" | "7z" | "tar" | "gz" | "tgz" | "xz" | "bz2" => Some(Kind::OtherArchive),
            _ => None,
        }
    }
}

/// Whether a file or a folder of this name is left by a system or a tool.
pub fn is_litter(name: &str) -> bool {
    name.starts_with("._")
        || ["__MACOSX", ".git", ".github", ".history", ".vscode", ".idea"].contains(&name)
}

/// A name that has a step in it, such as `ann_ex1_3_win (2).rs`.
pub struct Naming<'a> {
    pub step: &'static Step,
    pub fit: Fit,
    /// What stands before the step.
    before: &'a str,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// Such as `ex1_3_ann.rs` and `ex1_3_win.txt`. It may be something else than an answer.
    Loose,
    /// Such as `ex1_3_win_old.rs`.
    Longer,
    /// The step's own name, perhaps with a number.
    Own,
}

impl<'a> Naming<'a> {
    /// If the file's name has several steps, the last counts: a platform puts its titles in front.
    pub fn of(path: &'a str) -> Option<Naming<'a>> {
        let name = path.rsplit('/').next()?;
        let plain = name.to_ascii_lowercase().replace(['-', '.', ' '], "_");
        let find = |step: &'static Step| {
            let (before, rest) = plain.rsplit_once(&format!("ex{}_", step.id.replace('.', "_")))?;
            let after = rest.strip_prefix(step.name).and_then(|after| after.rsplit_once("_rs"));
            let fit = match after {
                None => Fit::Loose,
                Some((added, _)) if !before.is_empty() || added.contains(char::is_alphabetic) => {
                    Fit::Longer
                }
                Some(_) => Fit::Own,
            };
            Some(Naming { step, fit, before: &name[..before.len()] })
        };
        STEPS.iter().filter_map(find).max_by_key(|naming| naming.before.len())
    }

    /// Whose file it is, in a folder with the files of many. Canvas writes `NAME_ID_FILE_` or
    /// `NAME_LATE_ID_FILE_` in front, where FILE is a number that differs for each file.
    pub fn owner(&self) -> String {
        let is_number = |word: &str| word.parse::<u64>().is_ok();
        let before = self.before.trim_end_matches(['_', '-', ' ', '.']);
        match Vec::from_iter(before.split('_').filter(|word| *word != "LATE"))[..] {
            [name, id, file] if is_number(id) && is_number(file) => format!("{name}_{id}"),
            _ => before.to_string(),
        }
    }
}

/// A key that sorts paths as people do: `(9)` before `(10)`, and `a.rs` before `a (1).rs`.
pub fn natural_order(path: &str) -> Vec<(String, u64)> {
    let stem = path.rsplit_once('.').map_or(path, |(stem, _)| stem).to_lowercase();
    let symbols = Vec::from_iter(stem.chars());
    let runs = symbols.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let key = |run: String| run.parse().map_or((run, 0), |number| (String::new(), number));
    runs.map(String::from_iter).map(key).collect()
}
