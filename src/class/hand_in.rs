//! Which of a student's files answers a step.

use std::path::Path;
use std::time::Duration;

use super::files::{Files, Trouble};
use crate::course::judge::{Course, Source, Unreadable};
use crate::course::syllabus::{STEPS, Step};

/// Files that were copied or unpacked together differ by less than this in their times.
const SAME_TIME: Duration = Duration::from_secs(60);

/// What one student has for each of some steps.
pub struct HandIn {
    pub answers: Vec<Answer>,
    pub troubles: Vec<Trouble>,
    /// Whether there is a file for any step of the course.
    pub has_work: bool,
}

pub enum Answer {
    /// There is no file. `is_lost` if the rest shows that there was one.
    Absent {
        is_lost: bool,
    },
    /// There may be a file, in a part that cannot be read, or in a hand-in that was not found.
    Unknown,
    Starter,
    /// The source's own file has the step's usual path, wherever it was found.
    Started {
        choice: Choice,
        source: Result<Source, Unreadable>,
    },
}

/// The file that was taken.
pub struct Choice {
    pub path: String,
    /// The other started files that differ from it, and why it goes before them.
    pub rivals: Option<(Vec<String>, Reason)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// The others cannot be read.
    Readable,
    /// It has the step's own name and folder, nearest to the top.
    InPlace,
    Newest,
    /// As `ex1_3_win (2).rs` comes after `ex1_3_win (1).rs`.
    LastByName,
}

type Candidate<'a> = (&'a String, Result<Source, Unreadable>);

impl HandIn {
    pub fn read(path: &Path, steps: &[&Step]) -> HandIn {
        let (files, course) = (Files::at(path), Course::at(path));
        let has_work = course.is_some()
            || files.rust.keys().any(|path| STEPS.iter().any(|step| is_named_for(path, step)));
        let answer = |step: &&Step| match choose(&files, step) {
            Some(answer) => answer,
            None if !has_work || !files.troubles.is_empty() => Answer::Unknown,
            None => Answer::Absent {
                is_lost: files.lessons.contains(&format!("{}.md", step.stem()))
                    || course.as_ref().is_some_and(|course| !course.predates(step)),
            },
        };
        HandIn { answers: steps.iter().map(answer).collect(), has_work, troubles: files.troubles }
    }
}

impl Answer {
    pub fn source(&self) -> Option<&Source> {
        if let Answer::Started { source, .. } = self { source.as_ref().ok() } else { None }
    }
}

/// Whether the file's name has `ex1_3_win` in it, or `ex1_3` with no other word after it.
fn is_named_for(path: &str, step: &Step) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path).to_lowercase();
    let name = name.split(".rs").next().unwrap_or_default().replace(['-', '.'], "_");
    name.split(&format!("ex{}", step.id.replace('.', "_"))).skip(1).any(|rest| {
        let word = rest.trim_start_matches(['_', ' ']);
        word.starts_with(step.name)
            || !(rest.starts_with(|first: char| first.is_ascii_digit())
                || word.starts_with(char::is_alphabetic))
    })
}

/// `None` if no file is named for `step`.
fn choose(files: &Files, step: &Step) -> Option<Answer> {
    let named = files.rust.keys().filter(|path| is_named_for(path, step));
    let mut started = Vec::from_iter(named.map(|path| (path, files.source(path, step))));
    started.first()?;
    started.retain(|(_, source)| !source.as_ref().is_ok_and(|source| source.is_starter(step)));
    let Some(newest) = started.iter().map(|(path, _)| files.rust[*path].changed).max() else {
        return Some(Answer::Starter);
    };

    let place = format!("{}/{}.rs", step.chapter, step.stem());
    let rank = |(path, source): &Candidate| {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        (
            source.as_ref().is_ok_and(|source| !source.text().trim().is_empty()),
            path.ends_with(&place).then(|| usize::MAX - path.matches('/').count()),
            files.rust[*path].changed + SAME_TIME > newest,
            (folder.len(), folder.to_string(), name.len(), name.to_string()),
        )
    };
    started.sort_by_cached_key(rank);
    let taken = started.pop()?;
    started.retain(|(_, source)| *source != taken.1);
    let reason = started.last().map(|second| match (rank(&taken), rank(second)) {
        (first, second) if first.0 != second.0 => Reason::Readable,
        (first, second) if first.1 != second.1 => Reason::InPlace,
        (first, second) if first.2 != second.2 => Reason::Newest,
        _ => Reason::LastByName,
    });
    let others = started.iter().rev().map(|(path, _)| path.to_string()).collect();
    let choice = Choice { path: taken.0.clone(), rivals: reason.map(|reason| (others, reason)) };
    Some(Answer::Started { choice, source: taken.1 })
}
