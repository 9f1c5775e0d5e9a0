//! `check` and `exercises`.

use std::io::{self, Write};

use crate::course::{Runner, STEPS, Step, Verdict};

use super::lesson::last_step;
use crate::repl::progress::Progress;
use crate::repl::screen::{Screen, Tone};
use crate::repl::session::{Session, Stop, course};
use crate::repl::view;
use crate::repl::words::Words;

pub fn check(session: &mut Session, words: &mut Words) -> Result<(), Stop> {
    if words.take("all") {
        words.end()?;
        return check_all(&mut session.screen);
    }
    let was_unset = session.state.step.is_none() && words.is_empty();
    let step = last_step(session, words)?;
    let course = course()?;
    let progress = Progress::spinner();
    let verdict = Runner::new(course.cache())
        .check(&course, step, &|| progress.tick(0, || format!("checking {step}")))?;
    drop(progress);

    let screen = &mut session.screen;
    if was_unset && step.id != STEPS[0].id {
        let _ = writeln!(screen, "Every step before {} has passed.", step.id);
    }
    let shown = show_verdict(screen, step, &verdict);
    match verdict {
        Verdict::Passed(_) if step.next().is_some() => {
            Ok(shown.and(writeln!(screen, "`next` moves on."))?)
        }
        Verdict::Passed(_) => Ok(shown?),
        // The exit status says so even if nobody reads the report.
        _ => Err(Stop::Failed(format!("{step} does not pass; `hint {}` may help", step.id))),
    }
}

/// The report, and after a pass what to do with the new code.
pub fn show_verdict(screen: &mut Screen, step: &Step, verdict: &Verdict) -> io::Result<()> {
    let text = verdict.describe(step);
    let (heading, rest) = text.split_once(':').unwrap_or_default();
    let rest = view::report(screen, rest);
    write!(screen, "{}:{rest}", screen.paint(heading, tone(verdict)))?;
    if let Verdict::Passed(_) = verdict {
        writeln!(screen, "Run your code:  {}", screen.paint(step.showcase, Tone::Code))?;
    }
    Ok(())
}

fn tone(verdict: &Verdict) -> Tone {
    match verdict {
        Verdict::NotStarted => Tone::Faint,
        Verdict::Passed(_) => Tone::Good,
        Verdict::Failed(_) => Tone::Bad,
    }
}

fn check_all(screen: &mut Screen) -> Result<(), Stop> {
    let verdicts = verdicts()?;
    let mut shown = list(screen, &verdicts);
    for (step, verdict) in STEPS.iter().zip(&verdicts) {
        if let Verdict::Failed(_) = verdict {
            shown = shown.and(writeln!(screen)).and(show_verdict(screen, step, verdict));
        }
    }
    match STEPS.iter().zip(&verdicts).find(|(_, verdict)| !verdict.is_pass()) {
        None => Ok(shown?),
        Some((step, _)) => {
            Err(Stop::Failed(format!("not every step passes; go on with `lesson {}`", step.id)))
        }
    }
}

pub fn exercises(session: &mut Session, words: &mut Words) -> Result<(), Stop> {
    words.end()?;
    Ok(list(&mut session.screen, &verdicts()?)?)
}

fn verdicts() -> Result<Vec<Verdict>, Stop> {
    let course = course()?;
    let (runner, progress) = (Runner::new(course.cache()), Progress::bar(STEPS.len()));
    let check = |(index, step): (usize, &Step)| {
        runner.check(&course, step, &|| progress.tick(index, || format!("checking {step}")))
    };
    Ok(STEPS.iter().enumerate().map(check).collect::<Result<_, _>>()?)
}

fn list(screen: &mut Screen, verdicts: &[Verdict]) -> io::Result<()> {
    for (step, verdict) in STEPS.iter().zip(verdicts) {
        let label = screen.paint(&format!("{:<11}", verdict.label()), tone(verdict));
        writeln!(screen, "{}  {label}  {}", step.id, step.file())?;
    }
    let passed = verdicts.iter().filter(|verdict| verdict.is_pass()).count();
    writeln!(screen, "{}", progress_line(screen, passed))
}

/// Such as `[###.........] 3 of 28 done`.
pub fn progress_line(screen: &Screen, passed: usize) -> String {
    let bar = screen.paint(&"#".repeat(passed), Tone::Good);
    format!("[{bar}{}] {passed} of {} done", ".".repeat(STEPS.len() - passed), STEPS.len())
}
