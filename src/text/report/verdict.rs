//! A whole report.

use super::case::compare;
use super::crash::{crash, denial};
use super::line::{Role, TextLine};
use super::plain::{counted, sanitize, thousands};
use super::wording::Wording;
use crate::course::check::{Crash, Param};
use crate::course::judge::{
    Extent, Failure, Finding, OwnTests, ReadError, Source, Unreadable, Verdict,
};
use crate::course::syllabus::Step;
use crate::message::join;
use crate::probe::Record;

impl Verdict {
    pub fn label(self) -> &'static str {
        match self {
            Verdict::NotStarted => "not started",
            Verdict::Failing => "failing",
            Verdict::Passed => "passed",
        }
    }
}

/// The verdict and its evidence, with the mentor's `causes` if there are any.
pub fn describe(
    step: &Step,
    source: &Source,
    finding: &Finding,
    causes: Vec<TextLine>,
) -> Vec<TextLine> {
    let (id, file) = (step.id, step.file());
    let (verdict, rest) = match finding {
        Finding::NotStarted => (
            format!("not started. Read `lesson {id}`, then edit"),
            Role::Detail.lines(&format!("  {file}")),
        ),
        Finding::NotInFolder => {
            let how = "This step is newer than your course folder. To get it, type `arraycade init .` \
                       in that folder. Your exercises stay as they are.";
            ("not started.".to_string(), Role::Prose.lines(how))
        }
        Finding::Unreadable(file) => (unreadable(step, file), Vec::new()),
        Finding::DoesNotCompile(log) => {
            let said = Role::Detail.lines(&format!("\n{}", sanitize(log.trim(), 40)));
            (format!("{file} does not compile. The compiler says:"), said)
        }
        Finding::Failed(failure) => {
            let (extent, caption) = headline(step, failure);
            let function = step.parts()[failure.part].name;
            let verdict = own_verdict(step, failure).unwrap_or(format!("`{function}` {extent}."));
            (verdict, evidence(step, source, failure, &caption, causes))
        }
        Finding::UsesOwnModel { function, place } => {
            let mut lines = Role::Cause.lines(&format!(
                "\nYour answers come from `{function}` in `arraycade`, so they \
                 do not show that you can write it. You may use the models of other steps. You may \
                 also compare your result with this one, in a `#[test]` or in an `assert_eq!`."
            ));
            if let Some(place) = place {
                let code = sanitize(source.line(place).unwrap_or_default().trim(), 1);
                lines.extend(
                    Role::Detail.lines(&format!("\nat {}:{}\n    {code}", place.file, place.line)),
                );
            }
            (
                "your file calls the model answer of this same step.".to_string(),
                TextLine::indented(lines),
            )
        }
        Finding::Passed { cases, .. } => {
            (format!("passed, on all {}.", counted(*cases, "case")), Vec::new())
        }
    };
    let (first, more) = verdict.split_once('\n').unwrap_or((&verdict, ""));
    [Role::Verdict.lines(first), Role::Prose.lines(more), rest].concat()
}

pub fn unreadable(step: &Step, Unreadable { file, why }: &Unreadable) -> String {
    let reset = format!("`reset {}` brings the starter back.", step.id);
    match why {
        ReadError::Missing => format!("{file} is missing. {reset}"),
        ReadError::Empty => format!("{file} is empty. {reset}"),
        ReadError::TooLarge => {
            format!("{file} cannot be read: it is larger than the limit of 1 MiB.")
        }
        ReadError::Outside(name) => {
            message!(file_reads_outside { file, name: sanitize(name, 1) }).into()
        }
        ReadError::NotUtf8 { line } => format!(
            "{file} is not UTF-8 at line {line}.\n\
             It was probably saved as GBK, \"ANSI\" or UTF-16: save it again as UTF-8."
        ),
        ReadError::Other(said) => format!("{file} cannot be read: {said}."),
    }
}

/// A part that checks no function has words of its own for a failure.
fn own_verdict(step: &Step, failure: &Failure) -> Option<String> {
    let (words, name) = (Wording::of(step), format!("wrong_{}", step.parts()[failure.part].name));
    words.entry(&name).filter(|_| failure.fatal().is_none())?;
    let some = failure.cases.iter().filter(|case| !case.right()).count();
    Some(words.say(&Record::new(&name).with("some", some).with("total", failure.total)))
}

/// The end of the verdict, and what to call the case that is shown.
fn headline(step: &Step, failure: &Failure) -> (String, String) {
    let ran = failure.cases.len() - usize::from(failure.fatal().is_some());
    let wrong = failure.cases[..ran].iter().filter(|case| !case.right()).count();
    let [total, done, some] = [failure.total, ran, wrong].map(|count| thousands(count as u64));
    let smallest = if wrong <= 1 { "This is the case" } else { "This is the smallest of them" };
    let (extent, caption) = match (&failure.extent, wrong, failure.fatal()) {
        (Extent::Defeat { summary, .. }, ..) => {
            let words = Wording::of(step);
            let caption = words.entry(&format!("{}_caption", summary.name));
            return (words.say(summary), caption.unwrap_or_default());
        }
        (Extent::InGame, ..) => ("went wrong in a game".to_string(), "This is the move"),
        (Extent::TooSlow, ..) => (
            format!("is too slow: it got through {done} of {total} cases"),
            "This is the last of them",
        ),
        (_, _, None) if ran == 1 => ("is wrong".to_string(), ""),
        (_, _, None) if wrong == ran => (format!("is wrong on all {total} cases"), smallest),
        (_, _, None) => (format!("is wrong on {some} of {total} cases"), smallest),
        (_, 0, _) => (
            format!("stopped the check at case {} of {total}", thousands(ran as u64 + 1)),
            smallest,
        ),
        _ => (
            format!("is wrong on {}, and then stopped the check", counted(wrong, "case")),
            smallest,
        ),
    };
    (extent, caption.to_string())
}

/// The cause comes first, so that it is on the screen however long the rest is.
fn evidence(
    step: &Step,
    source: &Source,
    failure: &Failure,
    caption: &str,
    causes: Vec<TextLine>,
) -> Vec<TextLine> {
    let (shown, part) = (&failure.shown, &step.parts()[failure.part]);
    let mut lines = vec![TextLine::BLANK];
    if !causes.is_empty() {
        lines.extend(causes);
        lines.push(TextLine::BLANK);
    }
    if !caption.is_empty() {
        lines.extend(Role::Prose.lines(&format!("{caption}:")));
    }
    let rows = if part.takes(Param::Script) { 5 } else { 8 };
    let mut detail = compare(step, part, source, shown, ("expected", shown.expected()), rows);
    detail.push(TextLine::BLANK);
    if detail.len() > 13 {
        detail.retain(|line| *line != TextLine::BLANK);
    }
    lines.extend(detail);
    if let Some((case, fatal)) = failure.fatal().filter(|(case, _)| case.args != shown.args) {
        let later = format!("Later, `try {} {}`:\n{}", step.id, case.args, crash(fatal, source));
        lines.extend(Role::Detail.lines(&later));
    }
    if shown.args.contains([';', '(', '\\', '"', '\'', '<', '>', '|', '&', '$']) {
        lines.extend(
            Role::Prose
                .lines("The next line is for arraycade's prompt. In a shell it needs quotes."),
        );
    }
    lines.extend(Role::Command.lines(&format!("See it yourself:  try {} {}", step.id, shown.args)));
    TextLine::indented(lines)
}

/// How the learner's own tests went, if they compiled and there are any.
pub fn own_tests(tests: &OwnTests) -> Vec<TextLine> {
    let mut lines = Vec::new();
    let mut failed = 0;
    for test in &tests.ran {
        let said = match &test.crash {
            None => continue,
            Some(Crash::Timeout { .. }) => message!(own_test_hangs).to_string(),
            Some(Crash::Panic { .. } | Crash::Exit(_)) => test.stderr.clone(),
            Some(other) => crash(other, &Source { files: Vec::new() }),
        };
        failed += 1;
        lines.extend(
            Role::Alert
                .lines(&message!(own_test_fails { name: sanitize(&test.name, 1) }).to_string()),
        );
        let said = join(said.trim().lines().filter(|line| !line.contains("RUST_BACKTRACE")), "\n");
        lines.extend(TextLine::indented(Role::Detail.lines(&sanitize(&said, 6))));
        lines.extend(TextLine::indented(Role::Detail.lines(&denial(&test.stderr))));
    }
    if let Some(Finding::Unreadable(Unreadable { why: ReadError::Outside(name), file })) =
        &tests.rejection
    {
        lines
            .extend(Role::Prose.lines(
                &message!(file_reads_outside { file, name: sanitize(name, 1) }).to_string(),
            ));
    }
    if !tests.ran.is_empty() {
        let counts = message!(own_test_counts { passed: tests.ran.len() - failed, failed });
        lines.extend(Role::Prose.lines(&counts.to_string()));
    }
    lines
}
