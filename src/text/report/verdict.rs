//! A whole report.

use super::case::compare;
use super::crash::{crash, denial};
use super::line::{Role, TextLine};
use crate::course::check::{Crash, Param};
use crate::course::judge::{
    Extent, Failure, Finding, OwnTests, ReadError, Source, Unreadable, Verdict,
};
use crate::course::syllabus::Step;
use crate::course::wording::Wording;
use crate::message::{Language, Message, entry_in, join, keys, sanitize};
use crate::probe::Record;

impl Verdict {
    pub fn label(self, language: &Language) -> &'static str {
        let key = match self {
            Verdict::NotStarted => keys::verdict_not_started,
            Verdict::Failing => keys::verdict_failing,
            Verdict::Passed => keys::verdict_passed,
        };
        entry_in(language, key.0).unwrap_or_default()
    }
}

/// The verdict and its evidence, with the mentor's `causes` if there are any.
pub fn describe(
    step: &Step,
    source: &Source,
    finding: &Finding,
    causes: Vec<TextLine>,
) -> Vec<TextLine> {
    let file = step.file();
    let mut rest = Vec::new();
    let verdict: String = match finding {
        Finding::NotStarted => {
            rest = Role::Detail.lines(&format!("  {file}"));
            message!(report_not_started { id: step.id }).to_string()
        }
        Finding::NotInFolder => message!(report_not_in_folder).to_string(),
        Finding::Unreadable(file) => unreadable(step, file).to_string(),
        Finding::DoesNotCompile(log) => {
            rest = Role::Detail.lines(&format!("\n{}", sanitize(log.trim(), 40)));
            message!(report_compiler_says { file }).to_string()
        }
        Finding::Failed(failure) => {
            let (headline, caption) = headline(step, failure);
            rest = TextLine::indented(evidence(step, source, failure, &caption, causes));
            headline
        }
        Finding::UsesOwnModel { function, place } => {
            rest = Role::Cause.lines(&format!("\n{}", message!(report_own_model_why { function })));
            if let Some(place) = place {
                let at = message!(crash_at { place: format!("{}:{}", place.file, place.line) });
                let code = sanitize(source.line(place).unwrap_or_default().trim(), 1);
                rest.extend(Role::Detail.lines(&format!("\n{at}\n    {code}")));
            }
            rest = TextLine::indented(rest);
            message!(report_own_model).to_string()
        }
        Finding::Passed { cases, printed, .. } => {
            if !printed.is_empty() {
                let text = textwrap::indent(&sanitize(printed, 12), "    ");
                rest = Role::Detail.lines(&format!("{}\n\n{text}\n", keys::report_printed));
            }
            match cases {
                1 => message!(report_passed_once).to_string(),
                _ => message!(report_passed { cases }).to_string(),
            }
        }
    };
    let (first, more) = verdict.split_once('\n').unwrap_or((&verdict, ""));
    [Role::Verdict.lines(&first), Role::Prose.lines(&more), rest].concat()
}

pub fn unreadable(&Step { id, .. }: &Step, Unreadable { file, why }: &Unreadable) -> Message {
    match why {
        ReadError::Missing => message!(report_file_missing { file, id }),
        ReadError::Empty => message!(report_file_empty { file, id }),
        ReadError::TooLarge => message!(report_file_too_large { file }),
        ReadError::Outside(name) => message!(file_reads_outside { file, name: sanitize(name, 1) }),
        ReadError::NotUtf8 { line } => message!(report_file_not_utf8 { file, line }),
        ReadError::Other(error) => message!(report_file_unreadable { file, error }),
    }
}

/// The verdict on a failure, and the caption of the case that is shown.
fn headline(step: &Step, failure @ &Failure { total, .. }: &Failure) -> (String, String) {
    let words = Wording::of(step);
    let function = step.parts()[failure.part].name;
    let is_stopped = failure.fatal().is_some();
    let done = failure.cases.len() - usize::from(is_stopped);
    let wrong = failure.cases[..done].iter().filter(|case| !case.right()).count();
    let caption = if wrong <= 1 { keys::report_the_case } else { keys::report_smallest_case };
    let (verdict, caption) = match &failure.extent {
        Extent::Defeat { summary, .. } => {
            let caption = words.entry(&format!("{}_caption", summary.name)).unwrap_or_default();
            return (words.say(&summary.clone().with("function", function)), caption.into());
        }
        Extent::InGame => {
            (message!(report_wrong_in_game { function }), Some(keys::report_the_move))
        }
        Extent::TooSlow => {
            (message!(report_too_slow { function, done, total }), Some(keys::report_last_case))
        }
        _ if is_stopped && wrong == 0 => {
            (message!(report_stopped { function, number: done + 1, total }), Some(caption))
        }
        _ if is_stopped => (message!(report_wrong_and_stopped { function, wrong }), Some(caption)),
        _ if done == 1 => (message!(report_wrong { function }), None),
        _ if wrong == done => (message!(report_wrong_on_all { function, total }), Some(caption)),
        _ => (message!(report_wrong_on_some { function, wrong, total }), Some(caption)),
    };
    // A part that checks no function has a verdict of its own.
    let own = Record::new(&format!("wrong_{function}")).with("some", wrong).with("total", total);
    let has_own = !is_stopped && words.entry(&own.name).is_some();
    (if has_own { words.say(&own) } else { verdict.to_string() }, join(caption, ""))
}

/// The cause comes first, so that it is on the screen however long the rest is.
fn evidence(
    step @ &Step { id, .. }: &Step,
    source: &Source,
    failure @ Failure { shown, .. }: &Failure,
    caption: &str,
    mut lines: Vec<TextLine>,
) -> Vec<TextLine> {
    if !lines.is_empty() {
        lines.insert(0, TextLine::BLANK);
    }
    lines.push(TextLine::BLANK);
    lines.extend(Role::Prose.lines(&caption));
    let part = &step.parts()[failure.part];
    let rows = if part.takes(Param::Script) { 5 } else { 8 };
    let label = keys::case_expected.to_string();
    let mut detail = compare(step, part, source, shown, (&label, shown.expected()), rows);
    detail.push(TextLine::BLANK);
    if detail.len() > 13 {
        detail.retain(|line| *line != TextLine::BLANK);
    }
    lines.extend(detail);
    if let Some((case, fatal)) = failure.fatal().filter(|(case, _)| case.args != shown.args) {
        lines.extend(Role::Detail.lines(&message!(report_later { id, args: case.args })));
        lines.extend(Role::Detail.lines(&crash(fatal, source)));
    }
    if part.can_be_traced() {
        lines.extend(Role::Command.lines(&message!(report_trace { id })));
    }
    if shown.args.contains([';', '(', '\\', '"', '\'', '<', '>', '|', '&', '$']) {
        lines.extend(Role::Prose.lines(&keys::report_needs_quotes));
    }
    lines.extend(Role::Command.lines(&message!(report_try { id, args: shown.args })));
    lines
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
        lines
            .extend(Role::Alert.lines(&message!(own_test_fails { name: sanitize(&test.name, 1) })));
        let said = join(said.trim().lines().filter(|line| !line.contains("RUST_BACKTRACE")), "\n");
        lines.extend(TextLine::indented(Role::Detail.lines(&sanitize(&said, 6))));
        lines.extend(TextLine::indented(Role::Detail.lines(&denial(&test.stderr))));
    }
    if let Some(Finding::Unreadable(Unreadable { why: ReadError::Outside(name), file })) =
        &tests.rejection
    {
        lines.extend(
            Role::Prose.lines(&message!(file_reads_outside { file, name: sanitize(name, 1) })),
        );
    }
    if !tests.ran.is_empty() {
        let counts = message!(own_test_counts { passed: tests.ran.len() - failed, failed });
        lines.extend(Role::Prose.lines(&counts));
    }
    lines
}
