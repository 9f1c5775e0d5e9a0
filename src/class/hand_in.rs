//! Which of a student's files could answer each step. None is preferred: all of them are judged.

use std::collections::BTreeSet;

use super::files::{StudentFile, StudentFiles};
use super::naming::{FileKind, file_name, find_step, list_names, printable};
use super::owner::OwnedName;
use super::roster::Student;
use crate::course::judge::{Course, Source, Unreadable};
use crate::course::syllabus::Step;
use crate::message::Message;

/// The most files that one message names, and the most unreadable parts that are reported.
pub const MAX_NAMED: usize = 3;

/// What one student has handed in.
pub struct HandIn {
    /// One for each step that was asked for.
    pub submissions: Vec<Submission>,
    /// What kept work from being found or read.
    pub problems: Vec<Message>,
    /// Whether there is a file for any step of the course.
    pub has_work: bool,
}

/// What a student has for one step.
pub enum Submission {
    /// One or more files that all differ. The likeliest answer comes first.
    Found(Vec<Candidate>),
    NotHandedIn,
    /// There is no file, but the rest of the hand-in shows that there was one.
    Deleted,
    /// There may be a file, in a part that cannot be read or in a hand-in that was not found.
    Unknown,
}

/// A file that is named for a step.
pub struct Candidate {
    pub path: String,
    /// Inside the source, the file has the step's usual path.
    pub source: Result<Source, Unreadable>,
    pub is_starter: bool,
}

impl HandIn {
    pub fn read(student: &Student, steps: &[&Step]) -> HandIn {
        let files = StudentFiles::of(&student.uploads);
        let course = student.uploads.iter().find_map(|upload| Course::at(&upload.path));
        let rust = files.files.iter().filter(|file| FileKind::of(&file.original) == FileKind::Rust);
        let named: Vec<_> = rust.map(|file| (file, find_step(file_name(&file.original)))).collect();
        let has_work = course.is_some() || named.iter().any(|(_, found)| found.is_some());
        let refusal = match student.is_unknown {
            true => Some(message!(class_unknown_owner)),
            false => has_several_owners(&named).then(|| message!(class_several_owners)),
        };
        if let Some(problem) = refusal {
            let submissions = steps.iter().map(|_| Submission::Unknown).collect();
            return HandIn { submissions, problems: vec![problem], has_work };
        }

        let submission = |step: &&Step| {
            let own = named.iter().filter(|(_, found)| found.is_some_and(|it| it.0.id == step.id));
            let candidates = candidates(&files, own.map(|&(file, _)| file).collect(), step);
            let lesson = format!("{}.md", step.stem());
            if !candidates.is_empty() {
                Submission::Found(candidates)
            } else if !has_work || (course.is_none() && !files.unreadable.is_empty()) {
                Submission::Unknown
            } else if files.files.iter().any(|file| file_name(&file.original) == lesson)
                || course.as_ref().is_some_and(|course| !course.predates(step))
            {
                Submission::Deleted
            } else {
                Submission::NotHandedIn
            }
        };
        let submissions: Vec<_> = steps.iter().map(submission).collect();

        let mut problems = Vec::new();
        for (path, why) in files.unreadable.iter().take(MAX_NAMED) {
            problems.push(match path.is_empty() {
                true => message!(class_unreadable { why }),
                false => message!(class_part_unreadable { path: printable(path), why }),
            });
        }
        if problems.is_empty() && !has_work {
            problems.push(match student.uploads[0].path.exists() {
                true => message!(class_no_exercises),
                false => message!(class_not_found),
            });
        }
        let unused = named.iter().filter(|(file, found)| found.is_none() && is_unused(file));
        let unused: Vec<String> = unused.map(|(file, _)| file.path.clone()).collect();
        if !unused.is_empty() && !submissions.iter().all(|it| matches!(it, Submission::Found(_))) {
            problems.push(message!(class_unnamed_files { files: list_names(&unused, MAX_NAMED) }));
        }
        HandIn { submissions, problems, has_work }
    }
}

impl Submission {
    pub fn candidates(&self) -> &[Candidate] {
        if let Submission::Found(candidates) = self { candidates } else { &[] }
    }
}

impl Candidate {
    /// The source, if there is something in it to judge.
    pub fn started(&self) -> Option<&Source> {
        self.source.as_ref().ok().filter(|_| !self.is_starter)
    }
}

/// Reads the files that are `named` for `step`.
fn candidates(files: &StudentFiles, named: Vec<&StudentFile>, step: &Step) -> Vec<Candidate> {
    let mut sources: Vec<_> = named.iter().map(|&file| (file, files.source(file, step))).collect();
    sources.sort_unstable_by_key(|&(file, ref source)| {
        let is_empty = source.as_ref().is_ok_and(|source| source.text().trim().is_empty());
        (is_empty, file_name(&file.original) != file_name(&step.file()), &file.path)
    });
    let mut candidates: Vec<Candidate> = Vec::new();
    for (file, source) in sources {
        let is_prose = file.path.to_lowercase().ends_with(".txt")
            && source.as_ref().is_ok_and(|source| !source.contains("fn"));
        let is_module = file.module_of.get() == Some(step.id);
        if !is_prose && !is_module && candidates.iter().all(|it| it.source != source) {
            let is_starter = source.as_ref().is_ok_and(|source| source.is_starter(step));
            candidates.push(Candidate { path: file.path.clone(), source, is_starter });
        }
    }
    candidates
}

/// Whether a file that names no step is neither a module nor a part of the course itself.
fn is_unused(file: &StudentFile) -> bool {
    let is_the_courses = |name| ["src", "tests", "build.rs"].contains(&name);
    file.module_of.get().is_none() && !file.path.split('/').any(is_the_courses)
}

/// Whether this is a platform's export of a whole class, given as if it were one student.
fn has_several_owners(named: &[(&StudentFile, Option<(&Step, usize)>)]) -> bool {
    let owner = |name| OwnedName::from_platform(name, &BTreeSet::new()).map(|name| name.owner);
    let owners =
        named.iter().filter_map(|(file, found)| found.and(file.path.split('/').find_map(owner)));
    owners.collect::<BTreeSet<String>>().len() > 1
}
