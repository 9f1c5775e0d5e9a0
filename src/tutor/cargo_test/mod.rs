//! The exercises as `cargo test` runs them.

mod options;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

pub use options::TestOptions;

use super::feedback;
use super::language::{choose_language, default_language};
use crate::course::judge::{
    Course, Finding, Judge, JudgeError, OwnTests, Source, Subject, Summary, Verdict,
};
use crate::course::syllabus::{STEPS, Step};
use crate::message::{ENGLISH, Language, language};
use crate::text::report::{own_tests, sanitize};
use crate::text::style::Style;

/// Checks the course in the working folder, which cargo sets to the package's. A path that was
/// compiled in would be wrong once the folder is copied or moved.
pub fn main(options: &TestOptions) -> ExitCode {
    default_language().select();
    let course = Course::here().unwrap_or(Course { root: ".".into() });
    let mut run = TestRun {
        judge: Judge::new(course.cache()),
        course,
        options,
        details: String::new(),
        is_green: true,
    };
    if let Err(error) = run.run() {
        run.is_green = false;
        print(format!("{} {error}", message!(label_error).text_in(fixed_language())));
    }
    ExitCode::from(u8::from(!run.is_green))
}

/// The exit status tells the result even if nobody reads the output.
fn print(line: impl std::fmt::Display) {
    let _ = writeln!(io::stdout(), "{line}");
}

/// The language of the words that a script may look for.
fn fixed_language() -> &'static Language {
    if io::stdout().is_terminal() { language() } else { ENGLISH }
}

struct TestRun<'a> {
    judge: Judge,
    course: Course,
    options: &'a TestOptions,
    /// What follows the list of steps.
    details: String,
    is_green: bool,
}

impl TestRun<'_> {
    fn run(&mut self) -> Result<(), JudgeError> {
        let options = self.options;
        options.language.as_deref().map(choose_language).transpose()?;
        let (selected, others): (Vec<&Step>, Vec<&Step>) =
            STEPS.iter().partition(|step| options.selects_step(step));
        if options.help {
            print(message!(test_help));
        } else if options.list {
            // nextest runs each test by its name, and skips those that are listed as ignored.
            let is_listed = |step: &&&Step| !options.only_ignored || !self.course.has_started(step);
            selected.iter().filter(is_listed).for_each(|step| print(step.stem() + ": test"));
        } else if let Some(id) =
            options.ids().find(|id| !STEPS.iter().any(|step| options.names_step(id, step)))
        {
            return Err(message!(test_no_such_step { id }).into());
        } else if !options.only_ignored || !options.filters.is_empty() {
            let ran = others.iter().try_fold(0, |count, step| {
                Ok::<_, JudgeError>(count + self.run_named_tests(step)?)
            })?;
            if !selected.is_empty() {
                self.check_steps(&selected)?;
            } else if ran == 0 {
                print(message!(test_nothing_selected));
            }
        }
        Ok(())
    }

    fn check_steps(&mut self, steps: &[&Step]) -> Result<(), JudgeError> {
        let [mut passed, mut failed, mut not_started] = [0; 3];
        print(format!("\n======== {} ========\n", message!(test_heading)));
        for step in steps {
            let is_asked_for = self.options.ids().any(|id| self.options.names_step(id, step));
            let Summary { verdict, own_tests_pass } =
                self.judge.summary(&self.course, step, &|| false)?;
            let label = verdict.label(fixed_language()).to_string();
            let status = if own_tests_pass {
                label
            } else {
                message!(test_own_test_fails { verdict: label }).to_string()
            };
            print(format!("{:<18}{status}", step.stem()));
            if verdict == Verdict::Failing || !own_tests_pass || is_asked_for {
                let feedback = feedback::check(&self.judge, &self.course, step, &|| false)?;
                self.details += &format!("\n{}", feedback.render(step, Style::PLAIN));
            }
            if self.options.shows_output
                && let Ok(source) = self.course.answer(step)
            {
                self.add_output(step, &source)?;
            }
            match verdict {
                Verdict::Passed => passed += 1,
                Verdict::NotStarted if !is_asked_for => not_started += 1,
                _ => failed += 1,
            }
            self.is_green &= own_tests_pass && failed == 0;
        }
        let counts = message!(test_counts { passed, failed, not_started });
        print(format!("{}\n{}\n", self.details, counts.text_in(fixed_language())));
        Ok(())
    }

    /// Runs those of the learner's own tests in `step` that a filter names, and counts them.
    fn run_named_tests(&mut self, step: &Step) -> Result<usize, JudgeError> {
        let Ok(source) = self.course.answer(step) else { return Ok(0) };
        // A file is compiled only if it holds the name.
        let holds = |filter: &String| {
            filter.split("::").all(|name| source.files.iter().any(|file| file.text.contains(name)))
        };
        if !self.options.filters.iter().any(holds)
            || self.options.ids().count() == self.options.filters.len()
        {
            return Ok(0);
        }
        let is_selected = |name: &str| self.options.selects_test(name);
        let tests = OwnTests::run(&self.judge.compiler, step, &source, &is_selected, &|| false)?;
        let count = tests.ran.len() + usize::from(tests.rejection.is_some());
        if tests.rejection.is_some() {
            print(
                feedback::check(&self.judge, &self.course, step, &|| false)?
                    .render(step, Style::PLAIN),
            );
        } else if count > 0 {
            let output = if self.options.shows_output { output_of(&tests) } else { String::new() };
            print(format!("\n{step}\n{output}{}", Style::PLAIN.render(&own_tests(&tests))));
        }
        self.is_green &= tests.all_pass();
        Ok(count)
    }

    /// All that the code prints in the case that fails, or else in the first case in which it prints,
    /// and all that the learner's own tests print.
    fn add_output(&mut self, step: &Step, source: &Source) -> Result<(), JudgeError> {
        let report = self.judge.report(step, source, &|| false)?;
        if let Ok(mut subject) = Subject::build(&self.judge.compiler, step, source, &|| false) {
            let mut calls = Vec::new();
            if let Finding::Failed(failure) = &report.finding {
                calls.push((failure.part, failure.shown.args.clone()));
            }
            for (index, part) in
                subject.parts.iter().enumerate().filter(|_| source.without_printing() != *source)
            {
                calls.extend((part.cases)().into_iter().map(|args| (index, args)));
            }
            for (part, args) in calls {
                let response = subject.call(part, &args, &|| false)?;
                if !response.printed.is_empty() || response.is_fatal() {
                    let printed = sanitize(response.printed.trim_end(), usize::MAX);
                    self.details +=
                        &format!("\n{}\n{printed}\n", message!(test_printed { id: step.id, args }));
                    break;
                }
            }
        }
        self.details += &output_of(&report.own_tests);
        Ok(())
    }
}

fn output_of(tests: &OwnTests) -> String {
    tests
        .ran
        .iter()
        .map(|test| sanitize(&format!("{}{}", test.stdout, test.stderr), usize::MAX))
        .collect()
}
