//! Judging a whole class on every core. Equal files are judged once, and so are those of an
//! earlier run.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::hand_in::{Answer, HandIn};
use super::roll::Student;
use crate::ch6::run_jobs;
use crate::course::judge::{CacheKind, Finding, Judge, JudgeError, Source, Verdict};
use crate::course::syllabus::Step;
use crate::platform::files::Scratch;
use crate::platform::folders::user_cache;
use crate::platform::process::cores;
use crate::tutor::{self, Feedback};

/// Told how many pieces of work are done, and of how many. `true` means that the work is no longer
/// wanted.
pub type Tick<'a> = &'a (dyn Fn(usize, usize) -> bool + Sync);

/// How much is to be found out. Verdicts alone need no run of clippy.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Verdicts,
    Feedback,
}

pub struct Marks<'a> {
    pub steps: &'a [&'static Step],
    pub rows: Vec<Row<'a>>,
}

pub struct Row<'a> {
    pub student: &'a Student,
    pub hand_in: HandIn,
    /// One for each step.
    pub marks: Vec<Arc<Mark>>,
}

#[derive(Default)]
pub struct Mark {
    /// `None` if the file is not known, or if the machine failed.
    pub verdict: Option<Verdict>,
    /// Only for a file that was started.
    pub feedback: Option<Feedback>,
    pub error: Option<JudgeError>,
}

impl<'a> Marks<'a> {
    pub fn of(
        students: &'a [Student],
        steps: &'a [&'static Step],
        depth: Depth,
        tick: Tick,
    ) -> Result<Marks<'a>, JudgeError> {
        let (cache, _temporary) = cache(students)?;
        let judge = Judge::new(cache);
        judge.compiler.version()?;
        let hand_ins = read_all(students, steps, tick)?;

        let (mut answers, mut numbers) = (Vec::new(), HashMap::new());
        for (answer, &step) in hand_ins.iter().flat_map(|hand_in| hand_in.answers.iter().zip(steps))
        {
            if let Some(source) = answer.source()
                && !numbers.contains_key(source)
            {
                numbers.insert(source, answers.len());
                answers.push((step, source));
            }
        }
        let judged = mark_all(&judge, &answers, depth, tick)?;

        let mark = |(answer, step): (&Answer, &&Step)| match answer.source() {
            Some(source) => judged[numbers[source]].clone(),
            None => Arc::new(Mark::unjudged(step, answer)),
        };
        let row = |hand_in: &HandIn| hand_in.answers.iter().zip(steps).map(mark).collect();
        let marks = Vec::from_iter(hand_ins.iter().map(row));
        let rows = students.iter().zip(hand_ins).zip(marks);
        let rows = rows.map(|((student, hand_in), marks)| Row { student, hand_in, marks });
        Ok(Marks { steps, rows: rows.collect() })
    }
}

/// A mark for each of the `answers`, which all differ.
fn mark_all(
    judge: &Judge,
    answers: &[(&Step, &Source)],
    depth: Depth,
    tick: Tick,
) -> Result<Vec<Arc<Mark>>, JudgeError> {
    let done = AtomicUsize::new(0);
    let cancel = || tick(done.load(Relaxed).min(answers.len()), answers.len());
    let one = |number: usize| {
        let (step, source) = answers[number];
        let mark = match depth {
            Depth::Verdicts => judge.verdict(step, source, &cancel).map(Mark::from),
            Depth::Feedback => tutor::check_source(judge, step, source, &cancel).map(Mark::from),
        };
        done.fetch_add(1, Relaxed);
        mark
    };
    let kind = if depth == Depth::Verdicts { CacheKind::Verdict } else { CacheKind::Feedback };
    let marks = judge.judge_all(answers, kind, &|_| cancel(), one);

    let settle = |(number, mark): (usize, Result<Mark, JudgeError>)| {
        let (step, source) = answers[number];
        let passes = mark.as_ref().is_ok_and(|mark| mark.verdict == Some(Verdict::Passed));
        // What our own crowding may have spoiled gets a second chance, alone.
        let is_settled = passes || judge.has_cached(CacheKind::Verdict, step, source);
        match if is_settled { mark } else { one(number) } {
            _ if cancel() => Err(JudgeError::Cancelled),
            mark => Ok(Arc::new(
                mark.unwrap_or_else(|error| Mark { error: Some(error), ..Mark::default() }),
            )),
        }
    };
    marks.into_iter().enumerate().map(settle).collect()
}

impl Row<'_> {
    /// How many steps pass.
    pub fn total(&self) -> usize {
        self.marks.iter().filter(|mark| mark.verdict == Some(Verdict::Passed)).count()
    }

    pub fn is_whole(&self) -> bool {
        self.marks.iter().all(|mark| mark.verdict.is_some())
    }
}

impl Mark {
    fn unjudged(step: &Step, answer: &Answer) -> Mark {
        match answer {
            Answer::Unknown => Mark::default(),
            Answer::Absent { is_lost: true } => Verdict::Failing.into(),
            Answer::Started { source: Err(file), .. } => {
                Feedback::on(step, &Source::new(step, ""), Finding::Unreadable(file.clone())).into()
            }
            _ => Verdict::NotStarted.into(),
        }
    }
}

impl From<Verdict> for Mark {
    fn from(verdict: Verdict) -> Mark {
        Mark { verdict: Some(verdict), ..Mark::default() }
    }
}

impl From<Feedback> for Mark {
    fn from(feedback: Feedback) -> Mark {
        Mark { verdict: Some(feedback.verdict()), feedback: Some(feedback), error: None }
    }
}

pub(super) fn read_all(
    students: &[Student],
    steps: &[&Step],
    tick: Tick,
) -> Result<Vec<HandIn>, JudgeError> {
    let read = |number: usize| match tick(0, students.len()) {
        true => Err(JudgeError::Cancelled),
        false => Ok(HandIn::read(&students[number].places, steps)),
    };
    run_jobs(students.len(), cores(), read).into_iter().collect()
}

/// The teacher's own cache. If there is none, or a hand-in holds it, a temporary folder takes its
/// place.
pub(super) fn cache(students: &[Student]) -> Result<(PathBuf, Option<Scratch>), JudgeError> {
    let is_outside = |cache: &PathBuf| {
        let mut places =
            students.iter().flat_map(|student| &student.places).flat_map(fs::canonicalize);
        cache
            .ancestors()
            .find_map(|known| fs::canonicalize(known).ok())
            .is_some_and(|cache| !places.any(|place| cache.starts_with(place)))
    };
    match user_cache().filter(is_outside) {
        Some(cache) => Ok((cache, None)),
        None => {
            let scratch = Scratch::inside(&std::env::temp_dir())?;
            Ok((scratch.path.clone(), Some(scratch)))
        }
    }
}
