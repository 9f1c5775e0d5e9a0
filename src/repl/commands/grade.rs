//! `grade` and `tournament`.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::arguments::{self, shape};
use super::prelude::*;
use crate::class::text::{self, Dialect};
use crate::class::{Depth, Marks, Roll, Tally, Tournament};
use crate::course::folder::with_backup;
use crate::course::syllabus::STEPS;
use crate::platform::files::write_atomic;
use crate::play::Shape;
use crate::repl::args::{fold, quoted};
use crate::repl::progress::Progress;
use crate::repl::screen::Screen;
use crate::text::style::Style;

const MAX_GAMES: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Table(Dialect),
    Json,
    Summary,
}

pub fn grade(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let chosen = args.flag("--steps").map(|text| arguments::steps(&text)).transpose()?;
    let (folder, output) = (place(args, "--feedback")?, place(args, "--output")?);
    let ending = output.as_ref().and_then(|file| Some(fold(file.rsplit_once('.')?.1)));
    if matches!(ending.as_deref(), Some("xls" | "xlsx")) {
        return Err(CommandError::Usage(
            "Excel's own files are not written; use `--format excel --output marks.csv`".into(),
        ));
    }
    let named = args.flag("--format").map(|name| fold(&name));
    let format = match named.or(ending.filter(|ending| ending == "json")).as_deref() {
        None | Some("csv") => Format::Table(Dialect::Plain),
        Some("excel") => Format::Table(Dialect::Excel),
        Some("json") => Format::Json,
        Some("summary") => Format::Summary,
        _ => {
            return Err(CommandError::Usage(
                "--format needs `csv`, `excel`, `json` or `summary`".into(),
            ));
        }
    };
    let screen = &mut session.screen;
    let roll = roll(screen, args, folder.as_deref().map(Path::new))?;
    if let Some(folder) =
        folder.as_ref().filter(|folder| roll.takes_for_a_student(Path::new(folder)))
    {
        return Err(CommandError::Usage(format!(
            "{} is a hand-in; --feedback needs a folder of its own",
            quoted(folder)
        )));
    }
    // Better to fail now than after a long run.
    for folder in
        folder.iter().map(Path::new).chain(output.iter().map(|file| parent(Path::new(file))))
    {
        fs::create_dir_all(folder).map_err(|error| cannot_write(folder, error))?;
    }

    let depth = match (format, &folder) {
        (Format::Table(_), None) => Depth::Verdicts,
        _ => Depth::Feedback,
    };
    let steps = chosen.clone().unwrap_or_else(|| STEPS.iter().collect());
    let progress = Progress::new(message!(busy_checking_files));
    let tick = |done, total| progress.tick_of(done, total);
    let marks = Marks::of(&roll.students, &steps, depth, &tick)?;
    drop(progress);

    let style = if output.is_some() { Style::PLAIN } else { screen.style() };
    let page = match format {
        Format::Table(dialect) => text::table(&marks, chosen.is_some(), dialect),
        Format::Json => text::json(&marks, &Tally::all(&marks)),
        Format::Summary => text::summary(style, marks.rows.len(), &Tally::all(&marks)),
    };
    if let Some(folder) = &folder {
        for (row, stem) in marks.rows.iter().zip(roll.file_stems()) {
            let file = Path::new(folder).join(format!("{stem}.txt"));
            replace(&file, &text::feedback(row, &steps, &stem))?;
        }
    }
    match &output {
        Some(file) => replace(Path::new(file), &page)?,
        None => write!(screen, "{page}")?,
    }
    tell(screen, &marks)
}

/// Says what was chosen and what went wrong, and fails if any cell has no verdict.
fn tell(screen: &mut Screen, marks: &Marks) -> CommandResult {
    for row in &marks.rows {
        let about = |said: String| format!("`{}`: {said}", text::name(&row.student.name));
        text::choices(row, marks.steps).into_iter().for_each(|said| screen.note(&about(said)));
        for said in text::troubles(row, marks.steps).into_iter().map(about) {
            if row.is_whole() { screen.note(&said) } else { screen.error(&said) }
        }
    }
    if let Some(advice) = text::whole_class(marks) {
        screen.note(&advice);
    }
    match marks.rows.iter().filter(|row| !row.is_whole()).count() {
        0 => Ok(()),
        some => Err(CommandError::Failed(format!(
            "{some} of {} folders could not be fully graded; their cells say `error`",
            marks.rows.len()
        ))),
    }
}

pub fn tournament(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let games = match args.flag("--games").map(|text| fold(&text).parse()) {
        None => 4,
        Some(Ok(games @ 1..=MAX_GAMES)) if games % 2 == 0 => games,
        Some(_) => {
            return Err(CommandError::Usage(format!(
                "--games needs an even number up to {MAX_GAMES}"
            )));
        }
    };
    let board = args.flag("--board").unwrap_or("15x15".to_string());
    let shape: Option<Shape> =
        shape(&mut CommandArgs::new(CommandArgs::split(&fold(&board)), Vec::new()))?;
    let shape =
        shape.ok_or(CommandError::Usage("--board needs a size, such as 11x11".to_string()))?;
    let roll = roll(&mut session.screen, args, None)?;
    if roll.students.len() < 2 {
        return Err(CommandError::Usage("a tournament needs two students or more".to_string()));
    }

    let seed = session.state.dice.roll(u32::MAX as usize) as u64;
    let (tournament, progress) =
        (Tournament { shape, games, seed }, Progress::new(message!(busy_playing)));
    let table = tournament.play(&roll.students, &|done, total| progress.tick_of(done, total))?;
    drop(progress);
    let page = text::standings(session.screen.style(), &tournament, &table);
    Ok(write!(session.screen, "{page}")?)
}

/// Takes all the words that are left, as hand-ins.
fn roll(screen: &mut Screen, args: &mut CommandArgs, own: Option<&Path>) -> CommandResult<Roll> {
    let mut patterns = Vec::new();
    let is_flag = |word: &str| fold(word).starts_with(['-', '–', '—']) && !Path::new(word).exists();
    while let Some(word) = args.next_as(|word| (!is_flag(word)).then(|| word.to_string())) {
        patterns.push(word);
    }
    args.end()?;
    let roll = Roll::of(&patterns, own);
    if !roll.strays.is_empty() {
        screen.note(&text::strays(&roll.strays));
    }
    if roll.students.is_empty() {
        Err(args.missing(keys::args_no_student, keys::args_not_student))
    } else {
        Ok(roll)
    }
}

/// Takes a flag that names a place to write.
fn place(args: &mut CommandArgs, flag: &str) -> CommandResult<Option<String>> {
    match args.flag(flag) {
        Some(path)
            if path.is_empty() || path.starts_with("--") || path.contains(['\u{fffd}', '*']) =>
        {
            Err(CommandError::Usage(format!("{flag} needs a name to write to, in UTF-8")))
        }
        path => Ok(path),
    }
}

/// A teacher may have added to the file that is there, so it is kept in `backups/` beside it.
fn replace(file: &Path, text: &str) -> CommandResult {
    let write = || write_atomic(file, text.as_bytes());
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    if file.exists() && !file.is_file() {
        return Err(cannot_write(file, io::Error::other("it is not a plain file")));
    }
    let written = match fs::read(file) {
        Ok(old) if old == text.as_bytes() => Ok(()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => write(),
        _ => with_backup(parent(file), &name, write).map(drop),
    };
    written.map_err(|error| cannot_write(file, error))
}

fn parent(file: &Path) -> &Path {
    file.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

fn cannot_write(path: &Path, error: io::Error) -> CommandError {
    let path = quoted(&path.to_string_lossy());
    CommandError::Refused(format!(
        "cannot write {path}: {error}; name a place that you may write to"
    ))
}
