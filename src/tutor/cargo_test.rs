//! The exercises as `cargo test` runs them. Uses std alone, for course folders.

use std::io::{self, Write};
use std::process::{Command, ExitCode};

use crate::course::judge::{
    Compiler, Course, Format, Judge, JudgeError, Report, Source, Summary, Verdict,
};
use crate::course::syllabus::{STEPS, Step};
use crate::text::report::{TextLine, describe, own_tests};

const HELP: &str = "\
Checks your exercises: cargo test [FILTER] [-- --skip FILTER --exact --list]

A FILTER is a step (ex1_3, 1.3, win), a chapter (ch1, spiral), or `exercises` for all.
A step that is not started fails only if you ask for it by its id.";

/// Checks one step, and returns how it stands with all that there is to say.
pub type Explain = fn(&Judge, &Course, &Step) -> Result<(Summary, String), JudgeError>;

/// Checks the course in the working folder, which cargo sets to the package's. A path that was
/// compiled in would be wrong once the folder is copied or moved.
pub fn main(format: Format, explain: Explain) -> ExitCode {
    let options = Options::parse(std::env::args().skip(1));
    let course = Course::here().unwrap_or(Course { root: ".".into() });
    let judge = Judge::with(Compiler::new(course.cache(), format));
    match run(&judge, &course, &options, explain, &mut io::stdout()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) | Err(_) => ExitCode::FAILURE,
    }
}

/// The [`Explain`] of a course folder. The installed program does it, if that is of the folder's
/// version. Otherwise there is the verdict and the counterexample.
pub fn without_mentor(
    judge: &Judge,
    course: &Course,
    step: &Step,
) -> Result<(Summary, String), JudgeError> {
    let ask = |args: &[&str]| {
        let output =
            Command::new("arraycade").args(args).current_dir(&course.root).output().ok()?;
        String::from_utf8(output.stdout).ok().filter(|text| !text.is_empty())
    };
    if ask(&["--version"])
        .is_some_and(|name| name.trim_end().ends_with(concat!(" ", env!("CARGO_PKG_VERSION"))))
        && let Some(text) = ask(&["--color", "never", "check", step.id])
    {
        return Ok((judge.summary(course, step, &|| false)?, text));
    }
    let (report, source) = match course.answer(step) {
        Ok(source) => (judge.report(step, &source, &|| false)?, source),
        Err(finding) => (Report::from(finding), Source::new(step, "")),
    };
    let mut text = format!(
        "{step}: {}",
        TextLine::join(&describe(step, &source, &report.finding, Vec::new()))
    );
    text += &TextLine::join(&own_tests(&report.own_tests));
    if let Some(log) = &report.own_tests.compile_log {
        text += &format!("Your own tests do not compile:\n{log}");
    }
    Ok((report.summary(), text))
}

#[derive(Default)]
struct Options {
    filters: Vec<String>,
    skips: Vec<String>,
    exact: bool,
    list: bool,
    only_ignored: bool,
    help: bool,
}

impl Options {
    fn parse(mut args: impl Iterator<Item = String>) -> Options {
        let mut options = Options::default();
        while let Some(arg) = args.next() {
            let (name, attached) =
                arg.split_once('=').map_or((&*arg, None), |(name, value)| (name, Some(value)));
            let mut value = || attached.map(str::to_string).or_else(|| args.next());
            match name {
                "--list" => options.list = true,
                "--exact" => options.exact = true,
                "--ignored" => options.only_ignored = true,
                "--help" | "-h" => options.help = true,
                "--skip" => options.skips.extend(value()),
                "--format" | "--color" | "--test-threads" | "--logfile" | "-Z" => drop(value()),
                _ if name.starts_with('-') => {}
                _ => options.filters.push(arg),
            }
        }
        options
    }

    /// Whether `filter` is a piece of the step's path that does not stop in the middle of a number.
    fn matches(&self, filter: &str, step: &Step) -> bool {
        let filter = filter.to_lowercase().replace('\\', "/");
        if self.exact {
            return filter == step.id || filter == step.stem();
        }
        let piece = match filter.starts_with(is_digit) {
            true => format!("ex{}", filter.replace('.', "_")),
            false => filter.trim_start_matches("./").to_string(),
        };
        let file = step.file();
        let is_whole = |(start, _)| {
            !(piece.ends_with(is_digit) && file[start + piece.len()..].starts_with(is_digit))
        };
        file.match_indices(&piece).any(is_whole)
    }

    fn selects(&self, step: &Step) -> bool {
        let any = |filters: &[String]| filters.iter().any(|filter| self.matches(filter, step));
        (self.filters.is_empty() || any(&self.filters)) && !any(&self.skips)
    }

    /// The filters that ask for an exercise by its id, as `ex1_3` and `1.3` do.
    fn demands(&self) -> impl Iterator<Item = &String> {
        let name =
            |filter: &str| filter.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
        self.filters
            .iter()
            .filter(move |filter| name(filter).trim_start_matches("ex").starts_with(is_digit))
    }
}

fn is_digit(symbol: char) -> bool {
    symbol.is_ascii_digit()
}

/// Whether the run is green.
fn run(
    judge: &Judge,
    course: &Course,
    options: &Options,
    explain: Explain,
    out: &mut impl Write,
) -> io::Result<bool> {
    if options.help {
        return writeln!(out, "{HELP}").map(|()| true);
    }
    let mut steps: Vec<&Step> = STEPS.iter().filter(|step| options.selects(step)).collect();
    if options.list {
        // nextest runs each test by its name, and skips those that are listed as ignored.
        steps.retain(|step| !options.only_ignored || !course.has_started(step));
        return steps
            .iter()
            .try_for_each(|step| writeln!(out, "{}: test", step.stem()))
            .map(|()| true);
    }
    let unknown = |filter: &&String| !STEPS.iter().any(|step| options.matches(filter, step));
    if let Some(filter) = options.demands().find(unknown) {
        let advice = "exercises/README.md lists them, as in `cargo test ex1_3`";
        return writeln!(out, "error: there is no exercise `{filter}`; {advice}").map(|()| false);
    }
    if steps.is_empty() || (options.only_ignored && options.filters.is_empty()) {
        return Ok(true);
    }

    let (mut passed, mut failed, mut untouched, mut is_green) = (0, 0, 0, true);
    let mut explanations = String::new();
    writeln!(out, "\n======== Your exercises ========\n")?;
    for step in steps {
        let is_demanded = options.demands().any(|filter| options.matches(filter, step));
        let checked = judge.summary(course, step, &|| false).and_then(|summary| {
            if summary.verdict != Verdict::Failing && summary.own_tests_pass && !is_demanded {
                return Ok(summary);
            }
            let (summary, text) = explain(judge, course, step)?;
            explanations += &format!("\n{text}");
            Ok(summary)
        });
        let Summary { verdict, own_tests_pass } = match checked {
            Ok(summary) => summary,
            Err(error) => return writeln!(out, "error: {error}").map(|()| false),
        };
        let remark = if own_tests_pass { "" } else { ", and a test of your own fails" };
        writeln!(out, "{:<18}{}{remark}", step.stem(), verdict.label())?;
        is_green &= own_tests_pass;
        match verdict {
            Verdict::Passed => passed += 1,
            Verdict::NotStarted if !is_demanded => untouched += 1,
            _ => failed += 1,
        }
    }
    writeln!(
        out,
        "{explanations}\nexercises: {passed} passed, {failed} failed, {untouched} not started\n"
    )?;
    Ok(is_green && failed == 0)
}
