//! `grade`. Only the students' exercise files are read: the checks are this program's own.

use std::io::Write;
use std::path::Path;

use crate::course::{Course, Error, Runner, STEPS};

use crate::repl::progress::{Progress, carry_on};
use crate::repl::session::{Session, Stop};
use crate::repl::words::{Words, quoted};

pub fn grade(session: &mut Session, words: &mut Words) -> Result<(), Stop> {
    let folders = words.rest();
    if folders.is_empty() {
        return Err(words.missing("a student's folder"));
    }
    let runner = Runner::temporary()?;
    runner.find_compiler()?;
    let screen = &mut session.screen;
    writeln!(screen, "folder,{}", STEPS.each_ref().map(|step| step.id).join(","))?;
    screen.flush()?;

    let progress = Progress::bar(folders.len() * STEPS.len());
    let mut troubles = 0;
    for (number, folder) in folders.iter().enumerate() {
        let course = Course::at(Path::new(folder));
        let mut trouble = course
            .is_none()
            .then(|| "it is not a course; name the folder that holds `exercises`".to_string());
        let mut row = vec![csv_field(folder)];
        for (index, step) in STEPS.iter().enumerate() {
            let cancel = || {
                progress.tick(number * STEPS.len() + index, || format!("{} {step}", quoted(folder)))
            };
            carry_on()?;
            let label = match course.as_ref().map(|course| runner.check(course, step, &cancel)) {
                Some(Ok(verdict)) => verdict.label(),
                Some(Err(Error::Cancelled)) => return Err(Stop::Interrupted),
                Some(Err(Error::Setup(why))) => {
                    trouble.get_or_insert(format!("step {step}: {why}"));
                    "error"
                }
                None => "error",
            };
            row.push(label.to_string());
        }
        progress.pause(|| {
            if let Some(why) = trouble {
                screen.error(&format!("{}: {why}", quoted(folder)));
                troubles += 1;
            }
            writeln!(screen, "{}", row.join(",")).and_then(|()| screen.flush())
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

/// Text that a spreadsheet will keep in one cell, and will not run as a formula.
fn csv_field(text: &str) -> String {
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    let text = if is_formula { format!("'{text}") } else { text.to_string() };
    if text.contains([',', ';', '"', '\t', '\n', '\r']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
