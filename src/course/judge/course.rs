//! A course folder, as the judge sees it.

use std::path::{Path, PathBuf};

use super::report::Finding;
use super::source::{ReadError, Source, Unreadable, read_text};
use crate::course::syllabus::{CHAPTERS, STEPS, Step};
use crate::message::Language;

/// A folder that holds `exercises/`: the repository, or what `init` writes.
#[derive(Clone)]
pub struct Course {
    pub root: PathBuf,
}

impl Course {
    pub const LANGUAGE_FILE: &str = ".arraycade-language";

    /// The course whose top folder is `root`, if it is one.
    pub fn at(root: &Path) -> Option<Course> {
        let exercises = root.join("exercises");
        let has_chapter = CHAPTERS.iter().any(|chapter| exercises.join(chapter.folder).is_dir());
        has_chapter.then(|| Course { root: root.to_path_buf() })
    }

    /// The course that the working folder lies in.
    pub fn here() -> Option<Course> {
        std::env::current_dir().ok()?.ancestors().find_map(Course::at)
    }

    /// The language that `init` has recorded, if any.
    pub fn language(&self) -> Option<&'static Language> {
        Language::named(&read_text(&self.root.join(Course::LANGUAGE_FILE)).ok()?)
    }

    /// Where compiled code and verdicts are kept. All of it can be made again.
    pub fn cache(&self) -> PathBuf {
        self.root.join("target").join("arraycade")
    }

    pub fn read(&self, step: &Step) -> Result<Source, Unreadable> {
        Source::read(&self.root.join(step.file()), step)
    }

    /// The learner's answer to `step`, or why there is none to judge.
    pub fn answer(&self, step: &Step) -> Result<Source, Finding> {
        match self.read(step) {
            Ok(source) if source.is_starter(step) => Err(Finding::NotStarted),
            Ok(source) => Ok(source),
            Err(file) if file.why == ReadError::Missing && self.predates(step) => {
                Err(Finding::NotInFolder)
            }
            Err(file) => Err(Finding::Unreadable(file)),
        }
    }

    pub fn has_started(&self, step: &Step) -> bool {
        !matches!(self.answer(step), Err(Finding::NotStarted | Finding::NotInFolder))
    }

    /// Every step but the optional ones that the learner has skipped, or that the folder lacks.
    pub fn route(&self) -> Vec<&'static Step> {
        let furthest = STEPS.iter().rposition(|step| self.has_started(step)).unwrap_or(0);
        let mut route = Vec::new();
        for (index, step) in STEPS.iter().enumerate() {
            if !step.is_optional || (index >= furthest && !self.predates(step)) {
                route.push(step);
            }
        }
        route
    }

    /// Whether the folder was written before there was such a step: it lacks its whole chapter, or
    /// has lessons but not this one.
    pub fn predates(&self, step: &Step) -> bool {
        let has = |path: String| self.root.join(path).exists();
        !has(format!("exercises/{}", step.chapter))
            || (!has(step.lesson_file()) && STEPS.iter().any(|other| has(other.lesson_file())))
    }
}
