//! A step's row, and where its files are.

use std::fmt;
use std::time::Duration;

use super::embedded;
use crate::course::check::{CheckKind, Part};

pub struct Chapter {
    /// Its name under `exercises/` and `src/chapters/`, such as `ch2_spiral`.
    pub folder: &'static str,
    pub rows: &'static [Step],
}

impl Chapter {
    pub fn number(&self) -> u32 {
        self.folder[2..3].parse().expect("a folder that starts like `ch2`")
    }

    /// The text of one of its files in `src/chapters/`, by its name without `.rs`.
    pub fn module(&self, name: &str) -> &'static str {
        embedded::file(&format!("src/chapters/{}/{name}.rs", self.folder))
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.rows.iter().map(|row| Step { chapter: self.folder, ..*row })
    }
}

/// A lesson, an exercise, a check and a model answer, under one name.
#[derive(Clone, Copy)]
pub struct Step {
    /// Such as `1.3`.
    pub id: &'static str,
    /// Such as `win`.
    pub name: &'static str,
    /// The chapter's folder.
    pub chapter: &'static str,
    /// The term that it is there to practise, and then any code that is as good. An answer that
    /// passes without any of them gets a tip.
    pub practises: &'static [&'static str],
    /// A command that puts the learner's new code to use.
    pub showcase: &'static str,
    /// How long one call may take before it counts as a hang.
    pub time_limit: Duration,
    /// Whether the exercise does so much work that optimising it saves time.
    pub is_optimised: bool,
    /// Whether a panic is shown with the calls that led to it, which takes a second build.
    pub shows_callers: bool,
    /// Whether a learner who has started a later step is never sent back to this one.
    pub is_optional: bool,
    parts: fn() -> Vec<Part>,
}

impl Step {
    pub(super) const fn new(
        id: &'static str,
        name: &'static str,
        parts: fn() -> Vec<Part>,
        showcase: &'static str,
    ) -> Step {
        let time_limit = Duration::from_secs(2);
        Step {
            id,
            name,
            chapter: "",
            practises: &[],
            showcase,
            time_limit,
            is_optimised: false,
            shows_callers: false,
            is_optional: false,
            parts,
        }
    }

    /// For a search: it is optimised, and one call may take this many seconds.
    pub(super) const fn heavy(self, seconds: u64) -> Step {
        Step { time_limit: Duration::from_secs(seconds), is_optimised: true, ..self }
    }

    /// For a call that waits on the system: it may take this many seconds.
    pub(super) const fn patient(self, seconds: u64) -> Step {
        Step { time_limit: Duration::from_secs(seconds), ..self }
    }

    pub(super) const fn practising(self, practises: &'static [&'static str]) -> Step {
        Step { practises, ..self }
    }

    pub(super) const fn with_backtraces(self) -> Step {
        Step { shows_callers: true, ..self }
    }

    pub(super) const fn optional(self) -> Step {
        Step { is_optional: true, ..self }
    }

    /// Such as `ex1_3_win`.
    pub fn stem(&self) -> String {
        format!("ex{}_{}", self.id.replace('.', "_"), self.name)
    }

    /// The learner's file, from the top of the course folder.
    pub fn file(&self) -> String {
        format!("exercises/{}/{}.rs", self.chapter, self.stem())
    }

    pub fn lesson_file(&self) -> String {
        format!("exercises/{}/{}.md", self.chapter, self.stem())
    }

    pub fn model_file(&self) -> String {
        format!("src/chapters/{}/{}.rs", self.chapter, self.name)
    }

    /// The whole lesson file.
    pub fn lesson(&self) -> &'static str {
        embedded::file(&self.lesson_file())
    }

    /// The text of the model answer.
    pub fn model(&self) -> &'static str {
        embedded::file(&self.model_file())
    }

    /// The catalogues of the words that its check names: its own, and the one that all share.
    pub fn words(&self) -> [&'static str; 2] {
        let own = format!("src/course/syllabus/{}/{}.txt", &self.chapter[..3], self.name);
        [embedded::file(&own), embedded::file("src/course/syllabus/shared.txt")]
    }

    /// How the exercise is built and questioned.
    pub fn kind(&self) -> CheckKind {
        self.parts()[0].kind
    }

    /// The check, one part for each function.
    pub fn parts(&self) -> Vec<Part> {
        (self.parts)()
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.id, self.name)
    }
}
