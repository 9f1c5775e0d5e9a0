//! The exercises as `cargo test` runs them.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use super::{Course, Error, Runner, STEPS, Step, Verdict};

/// Checks the course at `root`, taking the usual test arguments from the command line.
pub fn main(root: &str) -> ExitCode {
    let options = Options::parse(std::env::args().skip(1));
    match run(Path::new(root), &options, &mut io::stdout()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) | Err(_) => ExitCode::FAILURE,
    }
}

#[derive(Default)]
struct Options {
    filters: Vec<String>,
    skips: Vec<String>,
    exact: bool,
    list: bool,
    only_ignored: bool,
}

impl Options {
    fn parse(mut args: impl Iterator<Item = String>) -> Options {
        let mut options = Options::default();
        while let Some(arg) = args.next() {
            match arg.as_str() {
                "--list" => options.list = true,
                "--exact" => options.exact = true,
                "--ignored" => options.only_ignored = true,
                "--skip" => options.skips.extend(args.next()),
                "--format" | "--color" | "--test-threads" | "--logfile" | "-Z" => drop(args.next()),
                _ if arg.starts_with('-') => {}
                _ => options.filters.push(arg.to_lowercase()),
            }
        }
        options
    }

    fn matches(&self, filter: &str, step: &Step) -> bool {
        let name = step.stem();
        filter == step.id
            || filter == name
            || (!self.exact && name.contains(filter.trim_end_matches(".rs")))
    }

    fn selects(&self, step: &Step) -> bool {
        let any = |filters: &[String]| filters.iter().any(|filter| self.matches(filter, step));
        (self.filters.is_empty() || any(&self.filters)) && !any(&self.skips)
    }

    /// The filters that ask for an exercise by its id, as `ex1_3` and `1.3` do.
    fn demands(&self) -> impl Iterator<Item = &String> {
        let is_id = |filter: &&String| {
            filter.trim_start_matches("ex").starts_with(|symbol: char| symbol.is_ascii_digit())
        };
        self.filters.iter().filter(is_id)
    }
}

/// Whether the run is green.
fn run(root: &Path, options: &Options, out: &mut impl Write) -> io::Result<bool> {
    let course = Course { root: root.to_path_buf() };
    let mut steps: Vec<&Step> = STEPS.iter().filter(|step| options.selects(step)).collect();
    if options.only_ignored {
        // nextest runs each test by its name, and skips those that are listed as ignored.
        steps.retain(|step| options.list && !course.has_started(step));
    }
    if options.list {
        steps.iter().try_for_each(|step| writeln!(out, "{}: test", step.stem()))?;
        return Ok(true);
    }
    let unknown = |filter: &&String| !STEPS.iter().any(|step| options.matches(filter, step));
    if let Some(filter) = options.demands().find(unknown) {
        writeln!(
            out,
            "error: there is no exercise `{filter}`; exercises/README.md lists them, as \
             in `cargo test ex1_3`"
        )?;
        return Ok(false);
    }
    if steps.is_empty() {
        return Ok(true);
    }

    let runner = Runner::new(course.cache());
    let (mut passed, mut untouched, mut failures) = (0, 0, Vec::new());
    writeln!(out, "\n======== Your exercises ========\n")?;
    for step in steps {
        let verdict = match runner.check(&course, step, &|| false) {
            Ok(verdict) => verdict,
            Err(Error::Setup(why)) => return writeln!(out, "error: {why}").map(|()| false),
            Err(Error::Cancelled) => return Ok(false),
        };
        writeln!(out, "{:<18}{}", step.stem(), verdict.label())?;
        let demanded = options.demands().any(|filter| options.matches(filter, step));
        match verdict {
            Verdict::Passed(_) => passed += 1,
            Verdict::NotStarted if !demanded => untouched += 1,
            _ => failures.push(verdict.describe(step)),
        }
    }
    for failure in &failures {
        writeln!(out, "\n{failure}")?;
    }
    writeln!(
        out,
        "\nexercises: {passed} passed, {} failed, {untouched} not started\n",
        failures.len()
    )?;
    Ok(failures.is_empty())
}
