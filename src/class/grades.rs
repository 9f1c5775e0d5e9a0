//! Judging a whole class on every core. Equal files are judged once, also from one run to the next.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::hand_in::{Candidate, HandIn, MAX_NAMED, Submission};
use super::naming::{list_names, printable};
use super::output::is_in_hand_in;
use super::roster::Roster;
use crate::course::judge::{CacheKind, Finding, Judge, JudgeError, Source, Verdict};
use crate::course::syllabus::Step;
use crate::message::Message;
use crate::platform::files::Scratch;
use crate::platform::folders::user_cache;
use crate::platform::process::{cores, parallel_map};
use crate::tutor::{self, Feedback};

/// Is told how many pieces of work are done, and of how many. It returns `true` to cancel the work.
pub type Tick<'a> = &'a (dyn Fn(usize, usize) -> bool + Sync);

/// How much to find out. Verdicts alone are quicker, as they need no run of clippy.
#[derive(Clone, Copy, PartialEq)]
pub enum GradeDetail {
    Verdicts,
    /// The reports too, without the advice that would have to be tried first.
    Causes,
    Feedback,
}

pub struct StudentGrades {
    pub name: String,
    /// What kept work from being found, read or judged.
    pub problems: Vec<Message>,
    /// One for each step.
    pub grades: Vec<Grade>,
}

/// How one student did on one step.
#[derive(Clone)]
pub struct Grade {
    pub step: &'static Step,
    /// `None` if the file is not known, or if the machine failed.
    pub verdict: Option<Verdict>,
    /// Why there is no feedback, or why there is no verdict.
    pub reason: Message,
    /// The rest is only for a step that was started.
    pub feedback: Option<Feedback>,
    pub source: Option<Source>,
    pub file: Option<String>,
    /// The other files that could have been the answer.
    pub rivals: Vec<String>,
}

/// A row for each student.
pub fn grade_class(
    roster: &Roster,
    steps: &[&'static Step],
    detail: GradeDetail,
    tick: Tick,
) -> Result<Vec<StudentGrades>, JudgeError> {
    let (judge, _scratch) = teachers_judge(roster)?;
    let hand_ins = read_hand_ins(roster, steps, tick)?;

    let mut answers = Vec::new();
    let mut indices = HashMap::new();
    for (submission, &step) in hand_ins.iter().flat_map(|it| it.submissions.iter().zip(steps)) {
        for source in submission.candidates().iter().filter_map(Candidate::started) {
            indices.entry(source).or_insert_with(|| {
                answers.push((step, source));
                answers.len() - 1
            });
        }
    }
    let judged = judge_all(&judge, &answers, detail, tick)?;

    let mut rows = Vec::new();
    for (student, hand_in) in roster.students.iter().zip(&hand_ins) {
        let mut problems = hand_in.problems.clone();
        let grade = |(submission, &step)| {
            Grade::of(step, submission, &|source| judged[indices[source]].clone())
        };
        let grades: Vec<Grade> = hand_in.submissions.iter().zip(steps).map(grade).collect();
        let unjudged = grades.iter().find(|grade| grade.verdict.is_none() && grade.file.is_some());
        problems.extend(unjudged.map(|grade| grade.reason.clone()));
        rows.push(StudentGrades { name: student.name.clone(), problems, grades });
    }
    Ok(rows)
}

/// A grade for each of the `answers`, which all differ.
fn judge_all(
    judge: &Judge,
    answers: &[(&'static Step, &Source)],
    detail: GradeDetail,
    tick: Tick,
) -> Result<Vec<Grade>, JudgeError> {
    let done = AtomicUsize::new(0);
    let cancel = || tick(done.load(Relaxed).min(answers.len()), answers.len());
    let judge_one = |index: usize| {
        let (step, source) = answers[index];
        let grade = match detail {
            GradeDetail::Verdicts => judge
                .verdict(step, source, &cancel)
                .map(|verdict| Grade::new(step, Some(verdict), message!(class_not_checked))),
            GradeDetail::Causes => tutor::Checked::new(judge, step, source.clone(), &cancel)
                .map(|checked| Grade::with_feedback(step, checked.feedback)),
            GradeDetail::Feedback => tutor::check_source(judge, step, source, &cancel)
                .map(|feedback| Grade::with_feedback(step, feedback)),
        };
        done.fetch_add(1, Relaxed);
        grade
    };
    let kind =
        if detail == GradeDetail::Verdicts { CacheKind::Verdict } else { CacheKind::Feedback };
    if !answers.iter().all(|(step, source)| judge.has_cached(kind, step, source)) {
        judge.compiler.prepare(&cancel)?;
    }
    let first_tries = judge.judge_all(answers, kind, &|_| cancel(), judge_one);

    let mut grades = Vec::new();
    for (index, mut grade) in first_tries.into_iter().enumerate() {
        let (step, source) = answers[index];
        // A failure that was not cached may come from a busy machine, so it is tried again alone.
        let passes = grade.as_ref().is_ok_and(Grade::passes);
        if !passes && !judge.has_cached(CacheKind::Verdict, step, source) {
            grade = judge_one(index);
        }
        if cancel() {
            return Err(JudgeError::Cancelled);
        }
        let failed = |error| Grade::new(step, None, message!(class_step_error { step, error }));
        grades.push(Grade { source: Some(source.clone()), ..grade.unwrap_or_else(failed) });
    }
    Ok(grades)
}

impl StudentGrades {
    pub fn passed(&self) -> usize {
        self.grades.iter().filter(|grade| grade.passes()).count()
    }

    /// How many steps pass, if every step has a verdict.
    pub fn total(&self) -> Option<usize> {
        self.grades.iter().all(|grade| grade.verdict.is_some()).then(|| self.passed())
    }
}

impl Grade {
    fn new(step: &'static Step, verdict: Option<Verdict>, reason: Message) -> Grade {
        Grade { step, verdict, reason, feedback: None, source: None, file: None, rivals: vec![] }
    }

    fn with_feedback(step: &'static Step, feedback: Feedback) -> Grade {
        let grade = Grade::new(step, Some(feedback.verdict()), message!(class_not_checked));
        Grade { feedback: Some(feedback), ..grade }
    }

    /// The best grade that any of the submitted files gets.
    fn of(
        step: &'static Step,
        submission: &Submission,
        judged: &dyn Fn(&Source) -> Grade,
    ) -> Grade {
        let grade_file = |Candidate { path, source, is_starter }: &Candidate| {
            let grade = match source {
                _ if *is_starter => {
                    return Grade::new(step, Some(Verdict::NotStarted), message!(class_starter));
                }
                Ok(source) => judged(source),
                Err(file) => {
                    let finding = Finding::Unreadable(file.clone());
                    Grade::with_feedback(step, Feedback::on(step, &Source::new(step, ""), finding))
                }
            };
            let others = submission.candidates().iter().map(|other| other.path.clone());
            let rivals = others.filter(|other| other != path).collect();
            Grade { file: Some(path.clone()), rivals, ..grade }
        };
        // A file with no verdict might pass, so it goes before one that fails.
        let order =
            [Some(Verdict::Passed), None, Some(Verdict::Failing), Some(Verdict::NotStarted)];
        let grades = submission.candidates().iter().map(grade_file);
        let best = grades.min_by_key(|grade| order.iter().position(|&it| it == grade.verdict));
        let missing = message!(class_not_handed_in { stem: step.stem() });
        best.unwrap_or(match submission {
            Submission::NotHandedIn => Grade::new(step, Some(Verdict::NotStarted), missing),
            Submission::Deleted => Grade::new(step, Some(Verdict::Failing), missing),
            _ => Grade::new(step, None, message!(class_not_checked)),
        })
    }

    pub fn passes(&self) -> bool {
        self.verdict == Some(Verdict::Passed)
    }

    /// Says which file the grade is for, if there were several.
    pub fn choice(&self) -> Option<Message> {
        let file = printable(self.file.as_ref().filter(|_| !self.rivals.is_empty())?);
        let others = list_names(&self.rivals, MAX_NAMED);
        Some(match self.passes() {
            true => message!(class_rival_passes { step: self.step.id, file, others }),
            false => message!(class_no_rival_passes { step: self.step.id, file, others }),
        })
    }
}

pub(super) fn read_hand_ins(
    roster: &Roster,
    steps: &[&Step],
    tick: Tick,
) -> Result<Vec<HandIn>, JudgeError> {
    let count = roster.students.len();
    let read = |index| (!tick(0, count)).then(|| HandIn::read(&roster.students[index], steps));
    let hand_ins: Option<_> = parallel_map(count, cores(), &read).into_iter().collect();
    hand_ins.ok_or(JudgeError::Cancelled)
}

/// A judge with the teacher's own cache. If there is none, or it lies in a hand-in, the judge gets
/// a temporary folder, which the caller must keep.
pub(super) fn teachers_judge(roster: &Roster) -> Result<(Judge, Option<Scratch>), JudgeError> {
    let mut scratch = None;
    let mut judge =
        Judge::new(match user_cache().filter(|cache| !is_in_hand_in(roster, &[cache.into()])) {
            Some(cache) => cache,
            None => scratch.insert(Scratch::inside(&std::env::temp_dir())?).path.clone(),
        });
    judge.compiler.must_confine = !roster.is_trusted;
    judge.compiler.version()?;
    Ok((judge, scratch))
}
