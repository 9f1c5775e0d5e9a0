//! Which of a student's files answers a step.

use std::cmp::Reverse;
use std::path::PathBuf;
use std::time::Duration;

use super::files::{Files, Trouble};
use super::naming::{Fit, Naming, natural_order};
use crate::course::judge::{Course, Source, Unreadable};
use crate::course::syllabus::Step;

/// Files that were copied or unpacked together differ by less than this in their times.
const SAME_TIME: Duration = Duration::from_secs(60);

/// What one student has for each of some steps.
pub struct HandIn {
    pub answers: Vec<Answer>,
    pub troubles: Vec<Trouble>,
    /// If a step has no file, the Rust files that are named for none, and are no modules.
    pub unnamed: Vec<String>,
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

/// Why one file goes before another. The first of these that tells them apart counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// It has the step's own name and folder, nearest to the top.
    InPlace,
    Newest,
    /// It has the step's own name, perhaps with a number, and is nearest to the top.
    Plainest,
    /// As `ex1_3_win (2).rs` comes after `ex1_3_win (1).rs`.
    LastByName,
}

/// A file that is named for a step.
struct Candidate<'a> {
    path: &'a str,
    fit: Fit,
    source: Result<Source, Unreadable>,
}

impl HandIn {
    pub fn read(places: &[PathBuf], steps: &[&Step]) -> HandIn {
        let (files, course) =
            (Files::at(places), places.iter().find_map(|place| Course::at(place)));
        let (mut named, mut unnamed) = (Vec::new(), Vec::new());
        for path in files.rust.keys() {
            let is_the_courses = |name| ["src", "tests", "build.rs"].contains(&name);
            match Naming::of(path) {
                Some(naming) => named.push((&**path, naming)),
                None if path.split('/').any(is_the_courses) => {}
                None => unnamed.push(path.clone()),
            }
        }
        let has_work = course.is_some() || !named.is_empty();
        let answer = |step: &&Step| match choose(&files, &named, step) {
            Some(answer) => answer,
            None if !has_work || (course.is_none() && !files.troubles.is_empty()) => {
                Answer::Unknown
            }
            None => Answer::Absent {
                is_lost: files.lessons.contains(&format!("{}.md", step.stem()))
                    || course.as_ref().is_some_and(|course| !course.predates(step)),
            },
        };
        let answers = Vec::from_iter(steps.iter().map(answer));
        let lacks_one = answers.iter().any(|answer| matches!(answer, Answer::Absent { .. }));
        let sources = answers.iter().filter_map(Answer::source);
        unnamed.retain(|path| lacks_one && !sources.clone().any(|source| has_module(source, path)));
        HandIn { answers, has_work, unnamed, troubles: files.troubles }
    }
}

impl Answer {
    pub fn source(&self) -> Option<&Source> {
        if let Answer::Started { source, .. } = self { source.as_ref().ok() } else { None }
    }
}

/// Whether one of the modules of `source` has the name of the file at `path`.
fn has_module(source: &Source, path: &str) -> bool {
    source.files[1..].iter().any(|file| file.path.rsplit('/').next() == path.rsplit('/').next())
}

/// The started files that may answer `step`, or `None` if no file is named for it.
fn candidates<'a>(
    files: &Files,
    named: &[(&'a str, Naming)],
    step: &Step,
) -> Option<Vec<Candidate<'a>>> {
    let own = named.iter().filter(|(_, naming)| naming.step.id == step.id);
    let least = own.clone().map(|(_, naming)| naming.fit).max()?.min(Fit::Longer);
    let read = |&(path, Naming { fit, .. }): &(&'a str, Naming)| Candidate {
        path,
        fit,
        source: files.source(path, step),
    };
    let mut all = Vec::from_iter(own.filter(|(_, naming)| naming.fit >= least).map(read));
    let sources = Vec::from_iter(all.iter().filter_map(|file| file.source.clone().ok()));
    all.retain(|file| !sources.iter().any(|source| has_module(source, file.path)));
    all.retain(|file| !file.source.as_ref().is_ok_and(|source| source.is_starter(step)));
    // An empty file is judged only if there is no other.
    let has_text = |file: &Candidate| {
        !file.source.as_ref().is_ok_and(|source| source.text().trim().is_empty())
    };
    if all.iter().any(has_text) {
        all.retain(has_text);
    }
    Some(all)
}

fn choose(files: &Files, named: &[(&str, Naming)], step: &Step) -> Option<Answer> {
    let mut started = candidates(files, named, step)?;
    let place = format!("{}/{}.rs", step.chapter, step.stem());
    let height = |file: &Candidate| Reverse(file.path.matches('/').count());
    let standing = |file: &Candidate| file.path.ends_with(&place).then(|| height(file));
    let changed = |file: &Candidate| files.rust[file.path].changed;
    let Some((_, newest)) = started.iter().map(|file| (standing(file), changed(file))).max() else {
        return Some(Answer::Starter);
    };
    let rank = |file: &Candidate| {
        (
            standing(file),
            changed(file) + SAME_TIME > newest,
            (file.fit, height(file)),
            natural_order(file.path),
        )
    };
    started.sort_by_cached_key(rank);
    let taken = started.pop()?;
    started.retain(|file| file.source != taken.source);
    let reason = started.last().map(|second| match (rank(&taken), rank(second)) {
        (first, second) if first.0 != second.0 => Reason::InPlace,
        (first, second) if first.1 != second.1 => Reason::Newest,
        (first, second) if first.2 != second.2 => Reason::Plainest,
        _ => Reason::LastByName,
    });
    let others = started.iter().rev().map(|file| file.path.to_string()).collect();
    let choice =
        Choice { path: taken.path.to_string(), rivals: reason.map(|reason| (others, reason)) };
    Some(Answer::Started { choice, source: taken.source })
}
