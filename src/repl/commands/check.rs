//! `check` and `exercises`.

use std::io::{self, Write};

use super::arguments::{course, last_step};
use crate::course::judge::{Course, Runner, Verdict};
use crate::course::syllabus::{self, STEPS, Step};
use crate::repl::progress::Progress;
use crate::repl::screen::Screen;
use crate::repl::session::Session;
use crate::repl::stop::Stop;
use crate::repl::words::Words;
use crate::text::step::progress;
use crate::text::style::Tone;
use crate::tutor::{self, Feedback};

pub fn check(session: &mut Session, words: &mut Words) -> Result<(), Stop> {
    if words.take("all") {
        words.end()?;
        return check_all(&mut session.screen);
    }
    let was_unset = session.state.step.is_none() && words.is_empty();
    let step = last_step(session, words)?;
    let course = course()?;
    let feedback = feedback(&Runner::new(course.cache()), &course, step)?;

    let screen = &mut session.screen;
    if was_unset && step.id != STEPS[0].id {
        let _ = writeln!(screen, "Every step before {} has passed.", step.id);
    }
    let shown = show_feedback(screen, step, &feedback);
    match feedback.verdict() {
        Verdict::Passed if syllabus::after(step).is_some() => {
            Ok(shown.and(writeln!(screen, "`next` moves on."))?)
        }
        Verdict::Passed => Ok(shown.and(writeln!(screen, "`lesson end` closes the course."))?),
        // The exit status says so even if nobody reads the report.
        _ => Err(Stop::Failed(format!("{step} does not pass; `hint {}` may help", step.id))),
    }
}

fn feedback(runner: &Runner, course: &Course, step: &Step) -> Result<Feedback, Stop> {
    let progress = Progress::spinner();
    Ok(tutor::check(runner, course, step, &|| progress.tick(0, || format!("checking {step}")))?)
}

fn show_feedback(screen: &mut Screen, step: &Step, feedback: &Feedback) -> io::Result<()> {
    write!(screen, "{}", feedback.render(step, screen.style()))
}

fn check_all(screen: &mut Screen) -> Result<(), Stop> {
    let course = course()?;
    let runner = Runner::new(course.cache());
    let verdicts = verdicts(&runner, &course)?;
    let mut shown = list(screen, &verdicts).and(screen.flush());
    for (step, _) in verdicts.iter().filter(|(_, verdict)| *verdict == Verdict::Failing) {
        let feedback = feedback(&runner, &course, step)?;
        shown = shown.and(writeln!(screen)).and(show_feedback(screen, step, &feedback));
    }
    match verdicts.iter().find(|(_, verdict)| *verdict != Verdict::Passed) {
        None => Ok(shown?),
        Some((step, _)) => {
            Err(Stop::Failed(format!("not every step passes; go on with `lesson {}`", step.id)))
        }
    }
}

pub fn exercises(session: &mut Session, words: &mut Words) -> Result<(), Stop> {
    words.end()?;
    let course = course()?;
    Ok(list(&mut session.screen, &verdicts(&Runner::new(course.cache()), &course)?)?)
}

fn verdicts(runner: &Runner, course: &Course) -> Result<Vec<(&'static Step, Verdict)>, Stop> {
    let progress = Progress::bar(STEPS.len());
    let check = |(index, step): (usize, &'static Step)| {
        let cancel = || progress.tick(index, || format!("checking {step}"));
        Ok((step, runner.summary(course, step, &cancel)?.verdict))
    };
    STEPS.iter().enumerate().map(check).collect()
}

fn list(screen: &mut Screen, verdicts: &[(&Step, Verdict)]) -> io::Result<()> {
    for &(step, verdict) in verdicts {
        let label = screen.paint(&format!("{:<11}", verdict.label()), Tone::of(verdict));
        writeln!(screen, "{}  {label}  {}", step.id, step.file())?;
    }
    let passed = verdicts.iter().filter(|(_, verdict)| *verdict == Verdict::Passed).count();
    writeln!(screen, "{}", progress(screen.style(), passed))
}
