//! `check` and `exercises`.

use std::io::Write;

use super::arguments::{course, last_step, steps};
use super::prelude::*;
use crate::course::judge::{CacheKind, Course, Judge, Report, Verdict};
use crate::text::step as text;
use crate::tutor::{self, Feedback};

pub fn check(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let text = args.peek_all();
    // One unknown word is more likely a misspelt step, for which there is better advice.
    let is_list = text == "all" || text.contains([' ', '-', '–', '—', '~']) || text.contains("..");
    if syllabus::find(&text).is_none() && (is_list || syllabus::find_chapter(&text).is_some()) {
        return check_many(&mut session.screen, &steps(&text)?);
    }
    let was_unset = session.state.step.is_none() && args.is_empty();
    let step = last_step(session, args)?;
    let course = course()?;
    let feedback = feedback(&Judge::new(course.cache()), &course, step)?;

    let screen = &mut session.screen;
    let mut page = feedback.render(step, screen.style());
    if was_unset && step.id != STEPS[0].id {
        page = format!("{}\n{page}", message!(check_earlier_pass { id: step.id }));
    }
    let shown = screen.print(page);
    match feedback.verdict() {
        Verdict::Passed if syllabus::after(step).is_some() => {
            shown.and(screen.println(keys::check_next))
        }
        Verdict::Passed => shown.and(screen.println(keys::check_last)),
        // The exit status says so even if nobody reads the report.
        _ => Err(CommandError::Failed(message!(check_fails { step, id: step.id }).into())),
    }
}

fn feedback(judge: &Judge, course: &Course, step: &Step) -> CommandResult<Feedback> {
    let progress = Progress::new(message!(busy_checking { step }));
    Ok(tutor::check(judge, course, step, &|| progress.tick())?)
}

fn check_many(screen: &mut Screen, steps: &[&'static Step]) -> CommandResult {
    let course = course()?;
    let judge = Judge::new(course.cache());
    let verdicts = verdicts(&judge, &course, steps)?;
    let mut shown = list(screen, &verdicts);
    for (step, _) in verdicts.iter().filter(|(_, verdict)| *verdict == Verdict::Failing) {
        let _ = screen.flush();
        let report = feedback(&judge, &course, step)?.render(step, screen.style());
        shown = shown.and(screen.print(format!("\n{report}")));
    }
    match verdicts.iter().find(|(_, verdict)| *verdict != Verdict::Passed) {
        None => shown,
        Some((step, _)) => {
            Err(CommandError::Failed(message!(check_some_fail { id: step.id }).into()))
        }
    }
}

pub fn exercises(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    args.end()?;
    let course = course()?;
    list(&mut session.screen, &verdicts(&Judge::new(course.cache()), &course, &steps("all")?)?)
}

pub fn verdicts(
    judge: &Judge,
    course: &Course,
    steps: &[&'static Step],
) -> CommandResult<Vec<(&'static Step, Verdict)>> {
    let answers = Vec::from_iter(steps.iter().map(|step| course.answer(step)));
    let started = steps
        .iter()
        .zip(&answers)
        .filter_map(|(&step, answer)| Some((step, answer.as_ref().ok()?)));
    let started = Vec::from_iter(started);
    let progress = Progress::new(message!(busy_checking_steps));
    let cancel = |number: usize| progress.tick_of(number, started.len());
    let verdict =
        |number: usize| judge.verdict(started[number].0, started[number].1, &|| cancel(number));
    let mut judged = judge.judge_all(&started, CacheKind::Verdict, &cancel, verdict).into_iter();

    let verdict = |(&step, answer)| match answer {
        Ok(_) => Ok((step, judged.next().expect("one for each answer")?)),
        Err(finding) => Ok((step, Report::from(finding).summary().verdict)),
    };
    steps.iter().zip(answers).map(verdict).collect()
}

fn list(screen: &mut Screen, verdicts: &[(&Step, Verdict)]) -> CommandResult {
    let style = screen.style();
    for &(step, verdict) in verdicts {
        let label = text::verdict(style, Some(verdict));
        screen.println(format!("{}  {label}  {}", step.id, step.file()))?;
    }
    let passed = verdicts.iter().filter(|(_, verdict)| *verdict == Verdict::Passed).count();
    screen.println(text::progress(style, passed, verdicts.len()))
}
