//! Judging a whole class on every core. Equal files are judged once, also from one run to the next.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::grade::{Grade, StudentGrades};
use super::hand_in;
use super::output::is_in_hand_in;
use super::roster::Roster;
use crate::course::judge::{CacheKind, Judge, JudgeError, Source};
use crate::course::syllabus::Step;
use crate::platform::files::Scratch;
use crate::platform::folders::user_cache;
use crate::platform::process::{cores, parallel_map};
use crate::tutor::Checked;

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

/// A row for each student.
pub fn grade_class(
    roster: &Roster,
    steps: &[&'static Step],
    detail: GradeDetail,
    tick: Tick,
) -> Result<Vec<StudentGrades>, JudgeError> {
    let (judge, _scratch) = teachers_judge(roster)?;
    let mut rows = read_hand_ins(roster, steps, tick)?;

    let mut answers = Vec::new();
    let mut indices = HashMap::new();
    for grade in rows.iter().flat_map(|row| &row.grades) {
        let Some(source) = &grade.source else { continue };
        indices.entry(source.clone()).or_insert_with(|| {
            answers.push((grade.step, source));
            answers.len() - 1
        });
    }
    let judged = judge_all(&judge, &answers, detail, tick)?;

    for StudentGrades { grades, problems, .. } in &mut rows {
        for grade in grades.iter_mut() {
            let Some(source) = grade.source.take() else { continue };
            let found = judged[indices[&source]].clone();
            *grade = Grade { file: grade.file.take(), source: Some(source), ..found };
        }
        *grades = grades.chunk_by(|a, b| a.step.id == b.step.id).map(Grade::best).collect();
        let unjudged = grades.iter().find(|grade| grade.verdict.is_none() && grade.file.is_some());
        problems.extend(unjudged.map(|grade| grade.reason.clone()));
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
        let checked = || Checked::new(judge, step, source.clone(), &cancel);
        let mut grade = Grade::new(step);
        match detail {
            GradeDetail::Verdicts => grade.verdict = Some(judge.verdict(step, source, &cancel)?),
            GradeDetail::Causes => grade.set_feedback(checked()?.feedback),
            GradeDetail::Feedback => grade.set_feedback(checked()?.finish(&cancel)?),
        }
        done.fetch_add(1, Relaxed);
        Ok(grade)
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
        let failed = |error| Grade {
            reason: message!(class_step_error { step, error }),
            ..Grade::new(step)
        };
        grades.push(grade.unwrap_or_else(failed));
    }
    Ok(grades)
}

pub fn read_hand_ins(
    roster: &Roster,
    steps: &[&'static Step],
    tick: Tick,
) -> Result<Vec<StudentGrades>, JudgeError> {
    let count = roster.students.len();
    let read = |index| (!tick(0, count)).then(|| hand_in::read(&roster.students[index], steps));
    let hand_ins: Option<_> = parallel_map(count, cores(), &read).into_iter().collect();
    hand_ins.ok_or(JudgeError::Cancelled)
}

/// A judge with the teacher's own cache. If there is none, or it lies in a hand-in, the judge gets
/// a temporary folder, which the caller must keep.
pub fn teachers_judge(roster: &Roster) -> Result<(Judge, Option<Scratch>), JudgeError> {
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
