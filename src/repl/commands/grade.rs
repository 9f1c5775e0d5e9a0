//! `grade`.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::arguments;
use super::prelude::*;
use crate::class::grade::{Grade, StudentGrades};
use crate::class::judging::{GradeDetail, grade_class};
use crate::class::naming::{list_names, printable};
use crate::class::roster::Roster;
use crate::class::{output, text};
use crate::platform::names::{display_name, expand};
use crate::repl::args::normalize;
use crate::text::style::Style;

const MAX_IGNORED_SHOWN: usize = 10;

#[derive(Clone, Copy, PartialEq)]
enum OutputFormat {
    Csv,
    Excel,
    Json,
    Summary,
}

pub fn grade(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let screen = &mut session.screen;
    let chosen = args.flag("--steps").map(|text| arguments::steps(&text)).transpose()?;
    let is_trusted = args.switch("--unconfined");
    let format_name = args.flag("--format");
    let mut paths = take_paths(args);
    let folder = take_destination(args, "--feedback")?;
    let file = take_destination(args, "--output")?;
    let format = output_format(format_name, file.as_deref())?;
    let is_on_screen = file.is_none() && screen.is_terminal;
    args.reject_if(format == OutputFormat::Excel && is_on_screen, message!(class_excel_on_screen))?;

    let later_paths = take_paths(args);
    let is_followed = !later_paths.is_empty();
    paths.extend(later_paths);
    let listed = paths.len();
    if let Some(folder) = folder.as_deref().map(output::resolve) {
        paths.retain(|path| output::resolve(path) != folder);
    }
    let roster = Roster { is_trusted, ..roster(screen, args, &paths)? };
    if let Some(folder) = &folder {
        let is_unsafe =
            output::is_unsafe_folder(&roster, folder, is_followed, paths.len() < listed);
        args.reject_if(
            is_unsafe,
            message!(class_feedback_in_hand_in { path: quoted(&display_name(folder)) }),
        )?;
    }
    if let Some(file) = &file {
        let is_unsafe = output::is_unsafe_file(&roster, file, is_followed);
        args.reject_if(
            is_unsafe,
            message!(class_output_in_hand_in { path: quoted(&display_name(file)) }),
        )?;
        // It is better to fail now than after a long run.
        output::create_folder(&file.with_file_name(""))?;
    }
    folder.as_deref().map(output::create_folder).transpose()?;

    let detail = match (format, &folder) {
        (OutputFormat::Csv | OutputFormat::Excel, None) => GradeDetail::Verdicts,
        (OutputFormat::Summary, None) => GradeDetail::Causes,
        _ => GradeDetail::Feedback,
    };
    let mut steps = chosen.clone().unwrap_or_else(|| STEPS.iter().collect());
    // Columns stand in the order in which their chapters were released, so that none ever moves.
    let first_steps = steps.partition_point(|step| step.chapter < "ch1");
    let up_to_chapter_6 = steps.partition_point(|step| step.chapter < "ch7");
    steps[..up_to_chapter_6].rotate_left(first_steps);
    let progress = Progress::new(message!(busy_checking_files));
    let rows = grade_class(&roster, &steps, detail, &|done, total| progress.tick_of(done, total))?;
    drop(progress);

    if let Some(folder) = &folder {
        for (row, stem) in rows.iter().zip(output::feedback_stems(&roster)) {
            let feedback = text::feedback(row, &stem);
            output::replace(&output::feedback_file(folder, &stem), feedback.as_bytes())?;
        }
    }
    let style = if file.is_some() { Style::PLAIN } else { screen.style() };
    let page = match format {
        OutputFormat::Json => text::json(&rows).into_bytes(),
        OutputFormat::Summary => text::summary(style, &rows).into_bytes(),
        _ => text::table(&rows, chosen.is_some(), format == OutputFormat::Excel),
    };
    match &file {
        Some(file) => output::replace(file, &page)?,
        None => screen.write_all(&page)?,
    }
    report_problems(screen, &rows)
}

fn output_format(name: Option<String>, file: Option<&Path>) -> CommandResult<OutputFormat> {
    let extension =
        file.and_then(Path::extension).map(|extension| normalize(&display_name(extension)));
    match (name.map(|name| normalize(&name)).as_deref(), extension.as_deref()) {
        (_, Some("xls" | "xlsx")) => Err(CommandError::Usage(message!(class_no_xlsx))),
        (Some("json"), _) | (None, Some("json")) => Ok(OutputFormat::Json),
        (Some("csv") | None, _) => Ok(OutputFormat::Csv),
        (Some("excel"), _) => Ok(OutputFormat::Excel),
        (Some("summary"), _) => Ok(OutputFormat::Summary),
        _ => Err(CommandError::Usage(message!(class_bad_format))),
    }
}

/// Says which files counted and what went wrong, and fails if any cell has no verdict.
fn report_problems(screen: &mut Screen, rows: &[StudentGrades]) -> CommandResult {
    for row in rows {
        let about = |note: &Message| message!(class_about { student: printable(&row.name), note });
        for choice in row.grades.iter().filter_map(Grade::choice) {
            screen.note(about(&choice));
        }
        for problem in row.problems.iter().map(about) {
            if row.total().is_some() { screen.note(problem) } else { screen.error(problem) }
        }
    }
    let has_rival_elsewhere = |grade: &Grade| {
        let folder = grade.file.as_ref().and_then(|file| Path::new(file).parent());
        grade.rivals.iter().any(|rival| Path::new(rival).parent() != folder)
    };
    if rows.len() == 1 && rows[0].grades.iter().any(has_rival_elsewhere) {
        screen.note(message!(class_graded_as_one));
    }
    match rows.iter().filter(|row| row.total().is_none()).count() {
        0 => Ok(()),
        count => Err(CommandError::Failed(message!(class_incomplete { count, all: rows.len() }))),
    }
}

/// Takes the words up to the next flag, and expands their wildcards.
pub fn take_paths(args: &mut CommandArgs) -> Vec<PathBuf> {
    let is_flag =
        |word: &str| normalize(word).starts_with(['-', '–', '—']) && !Path::new(word).exists();
    let mut paths = Vec::new();
    while let Some(pattern) = args.next_as(|word| (!is_flag(word)).then(|| word.to_string())) {
        let fitting = expand(&pattern);
        // A pattern that fits nothing is kept, so that no student is silently lost.
        paths.extend(if fitting.is_empty() { vec![pattern.into()] } else { fitting });
    }
    paths
}

/// The students who handed in `paths`. No word may be left in `args`.
pub fn roster(screen: &mut Screen, args: &CommandArgs, paths: &[PathBuf]) -> CommandResult<Roster> {
    args.end()?;
    let roster = Roster::of(paths);
    if !roster.ignored.is_empty() {
        let files = list_names(&roster.ignored, MAX_IGNORED_SHOWN);
        screen.note(message!(class_ignored { files }));
    }
    args.reject_if(roster.students.is_empty(), message!(args_no_student))?;
    Ok(roster)
}

/// Takes a flag that names a place to write.
fn take_destination(args: &mut CommandArgs, flag: &str) -> CommandResult<Option<PathBuf>> {
    let Some(path) = args.flag(flag) else { return Ok(None) };
    if path.is_empty() || path.starts_with("--") || path.contains(['\u{fffd}', '*', '?']) {
        return Err(CommandError::Usage(message!(class_bad_destination { flag })));
    }
    Ok(Some(path.into()))
}
