//! `grade`.

use std::io::Write;
use std::path::Path;

use crate::class::Grader;
use crate::course::judge::Error;
use crate::course::syllabus::{STEPS, Step};
use crate::repl::progress::Progress;
use crate::repl::session::Session;
use crate::repl::stop::Stop;
use crate::repl::words::{Words, quoted};
use crate::text::csv;

pub fn grade(session: &mut Session, words: &mut Words) -> Result<(), Stop> {
    let folders = words.rest();
    if folders.is_empty() {
        return Err(words.missing("a student's folder"));
    }
    let (grader, screen) = (Grader::new()?, &mut session.screen);
    writeln!(
        screen,
        "{}",
        csv::row(["folder"].into_iter().chain(STEPS.iter().map(|step| step.id)))
    )?;
    screen.flush()?;

    let progress = Progress::bar(folders.len() * STEPS.len());
    let mut troubles = 0;
    for (number, folder) in folders.iter().enumerate() {
        let cancel = |index, step: &Step| {
            progress.tick(number * STEPS.len() + index, || format!("{} {step}", quoted(folder)))
        };
        let marks = grader.grade(Path::new(folder), &cancel);
        let mut trouble = marks
            .is_none()
            .then(|| "it is not a course; name the folder that holds `exercises`".to_string());
        let mut row = vec!["error"; STEPS.len()];
        for (index, mark) in marks.into_iter().flatten().enumerate() {
            match mark {
                Ok(verdict) => row[index] = verdict.label(),
                Err(Error::Cancelled) => return Err(Stop::Interrupted),
                Err(why) => drop(trouble.get_or_insert(format!("step {}: {why}", STEPS[index]))),
            }
        }
        progress.pause(|| {
            if let Some(why) = trouble {
                screen.error(&format!("{}: {why}", quoted(folder)));
                troubles += 1;
            }
            writeln!(screen, "{}", csv::row([&**folder].into_iter().chain(row)))
                .and_then(|()| screen.flush())
        })?;
    }
    match troubles {
        0 => Ok(()),
        _ => Err(Stop::Failed(format!(
            "{troubles} of {} folders could not be fully graded; their cells say `error`",
            folders.len()
        ))),
    }
}
