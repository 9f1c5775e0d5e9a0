//! `check` and `exercises`.

use std::io::Write;

use super::arguments::{step_range, steps};
use super::prelude::*;
use crate::course::judge::{CacheKind, Course, Judge, Report, Verdict};
use crate::text::step as text;
use crate::tutor::{self, Checked};

pub fn check(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let text = args.peek_all();
    // One unknown word is more likely a misspelt step, for which there is better advice.
    let is_list = text.contains([' ', '-', '–', '—', '~']) || text.contains("..");
    if is_list || step_range(&text).is_some_and(|steps| steps.len() > 1) {
        return check_many(&mut session.screen, &steps(&text)?);
    }
    let was_unset = session.state.step.is_none() && args.is_empty();
    let step = session.last_step(args)?;
    let course = course()?;
    let judge = Judge::new(course.cache());
    let checked =
        Checked::in_course(&judge, &course, step, &busy(message!(busy_checking { step })))?;

    let screen = &mut session.screen;
    if !checked.feedback.is_final {
        // The verdict does not wait for the advice, so it cannot wait for the pager either.
        screen.release()?;
    }
    if was_unset && step.id != course.route()[0].id {
        screen.println(message!(check_earlier_pass { id: step.id }))?;
    }
    let early = checked.feedback.render(step, screen.style());
    screen.print(&early)?;
    // The exit status must give the verdict even if nobody reads the report.
    let _ = screen.flush();
    let feedback = checked.finish(&busy(message!(busy_trying_advice)))?;
    let report = feedback.render(step, screen.style());
    screen.print(report.strip_prefix(&early).unwrap_or(&report))?;
    match feedback.verdict() {
        Verdict::Passed if syllabus::after(step).is_some() => screen.println(keys::check_next),
        Verdict::Passed => screen.println(keys::check_last),
        _ => Err(CommandError::Failed(message!(check_fails { step, id: step.id }))),
    }
}

fn check_many(screen: &mut Screen, steps: &[&Step]) -> CommandResult {
    let course = course()?;
    let verdicts = verdicts(&course, steps)?;
    list(screen, &verdicts)?;
    let judge = Judge::new(course.cache());
    for (step, _) in verdicts.iter().filter(|(_, verdict)| *verdict == Verdict::Failing) {
        // As above, a closed pipe must not hide the failure.
        let _ = screen.flush();
        let feedback =
            tutor::check(&judge, &course, step, &busy(message!(busy_checking { step })))?;
        let _ = write!(screen, "\n{}", feedback.render(step, screen.style()));
    }
    let route = course.route();
    let to_do = verdicts.iter().filter(|(_, verdict)| *verdict != Verdict::Passed);
    match to_do.min_by_key(|(step, _)| route.iter().all(|other| other.id != step.id)) {
        None => Ok(()),
        Some((step, _)) => Err(CommandError::Failed(message!(check_some_fail { id: step.id }))),
    }
}

pub fn exercises(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    args.end()?;
    list(&mut session.screen, &verdicts(&course()?, &steps("all")?)?)
}

/// Each step with its verdict. The steps that are started are checked together, on all cores.
pub fn verdicts<'a>(
    course: &Course,
    steps: &[&'a Step],
) -> CommandResult<Vec<(&'a Step, Verdict)>> {
    let answers: Vec<_> = steps.iter().map(|&step| (step, course.answer(step))).collect();
    let started: Vec<_> =
        answers.iter().filter_map(|(step, answer)| Some((*step, answer.as_ref().ok()?))).collect();
    let judge = Judge::new(course.cache());
    let progress = Progress::new(message!(busy_checking_steps));
    let cancel = |index| progress.tick_of(index, started.len());
    let judge_one = |index: usize| {
        let (step, source) = started[index];
        judge.verdict(step, source, &|| cancel(index))
    };
    let mut judged = judge.judge_all(&started, CacheKind::Verdict, &cancel, judge_one);

    let verdict = |(step, answer)| match answer {
        Ok(_) => Ok((step, judged.remove(0)?)),
        Err(finding) => Ok((step, Report::from(finding).summary().verdict)),
    };
    answers.into_iter().map(verdict).collect()
}

fn list(screen: &mut Screen, verdicts: &[(&Step, Verdict)]) -> CommandResult {
    let style = screen.style();
    for &(step, verdict) in verdicts {
        let label = text::verdict(style, Some(verdict));
        screen.println(format!("{:4} {label}  {}", step.id, step.file()))?;
    }
    let passed = verdicts.iter().filter(|(_, verdict)| *verdict == Verdict::Passed).count();
    screen.println(text::progress(style, passed, verdicts.len()))
}
