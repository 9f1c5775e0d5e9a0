//! The mentor's review in words: the verdict, then its cause, then the detail.

use super::report::{Role, TextLine, Wording, describe, own_tests, sanitize};
use crate::course::judge::{Finding, Source};
use crate::course::mentor::{Advice, Diagnostic, Explanation};
use crate::course::syllabus::Step;
use crate::message::{catalogue, join, keys};
use crate::probe::Record;

/// The most lines of the compiler's own text, so that the explanation fits under it.
const ERROR_LINES: usize = 13;

/// The step's catalogues, and the mentor's.
pub fn words(step: &Step) -> Wording {
    let mut words = Wording::of(step);
    for catalogue in [include_str!("errors.txt"), include_str!("tips.txt")] {
        words.0.extend(catalogue::entries(catalogue));
    }
    words
}

pub fn lines(step: &Step, source: &Source, advice: &Advice) -> Vec<TextLine> {
    let (words, report) = (words(step), &advice.report);
    if let (Finding::DoesNotCompile(_), Some(explanation)) = (&report.finding, &advice.explanation)
    {
        return match explanation.part {
            Some(part) => wrong_signature(step, source, part, &explanation.error),
            None => {
                let verdict =
                    Role::Verdict.lines(&message!(report_does_not_compile { file: step.file() }));
                [verdict, compile_error(&words, explanation)].concat()
            }
        };
    }
    let causes = join(advice.causes.iter().map(|cause| &cause.text), " ");
    let mut lines = describe(step, source, &report.finding, paragraph(Role::Cause, &causes));
    if report.was_muted {
        lines.extend(Role::Prose.lines(&keys::report_muted));
    }
    lines.extend(own_tests(&report.own_tests));
    if let Some(explanation) = &advice.explanation {
        lines.extend(Role::Alert.lines(&keys::report_tests_do_not_compile));
        lines.extend(compile_error(&words, explanation));
    }
    for tip in &advice.tips {
        lines.extend(paragraph(
            Role::Tip,
            &message!(report_tip { tip: tip_text(&words, tip) }).to_string(),
        ));
    }
    if let Finding::Passed { .. } = report.finding {
        let onward = message!(report_onward { command: step.showcase, id: step.id });
        lines.extend(Role::Command.lines(&onward));
    }
    lines
}

/// Text that may hold the learner's code, and so gets no control over the terminal.
fn paragraph(role: Role, text: &str) -> Vec<TextLine> {
    let mut text = text.replace(char::is_control, " ");
    // The words cannot know whether a type takes "a" or "an".
    for start in ["`A", "`E", "`I", "`O", "`i3", "`i6", "`is", "`in", "`f6"] {
        text = text.replace(&format!(" a {start}"), &format!(" an {start}"));
    }
    role.lines(&text)
}

/// A lint that has no words of its own gets those that it came with.
fn tip_text(words: &Wording, tip: &Record) -> String {
    let better = tip.get("better").map_or("", |better| better.text());
    let name = match words.entry(&tip.name) {
        Some(entry) if !entry.contains("{better}") || is_quotable(better) => &tip.name,
        _ if is_quotable(better) => "tip_with_advice",
        _ => "tip",
    };
    words.say(&Record { name: name.to_string(), fields: tip.fields.clone() })
}

fn is_quotable(code: &str) -> bool {
    !code.trim().is_empty() && !code.contains('\n') && code.len() < 60
}

fn compile_error(words: &Wording, explanation: &Explanation) -> Vec<TextLine> {
    let text = excerpt(&explanation.error, explanation.trusts_suggestions);
    let (headline, rest) = text.split_once('\n').unwrap_or((&text, ""));
    let mut lines = [
        vec![TextLine::BLANK],
        Role::Alert.lines(headline),
        Role::Detail.lines(rest),
        vec![TextLine::BLANK],
    ]
    .concat();
    lines.extend(paragraph(Role::Cause, &words.say(&explanation.idea)));
    if explanation.others > 0 {
        lines
            .extend(Role::Prose.lines(&message!(report_more_errors { count: explanation.others })));
    }
    lines
}

/// The compiler's text, with as many of the notes and suggestions under it as are wanted and fit.
fn excerpt(error: &Diagnostic, with_suggestions: bool) -> String {
    let mut sections: Vec<Vec<&str>> = Vec::new();
    for line in error.rendered.trim_end().lines() {
        let starts_one = ["help:", "note:", "= help:", "= note:"]
            .iter()
            .any(|word| line.trim_start().starts_with(word));
        match sections.last_mut() {
            Some(section) if !starts_one => section.push(line),
            _ => sections.push(vec![line]),
        }
    }
    let mut kept: Vec<&str> = Vec::new();
    for (index, section) in sections.iter().enumerate() {
        let is_ours =
            section.iter().all(|line| !line.contains("-->") || line.contains("exercises"));
        let is_wanted =
            with_suggestions || (!section[0].contains("help:") && error.spans.is_empty());
        let fits = kept.len() + section.len() <= ERROR_LINES
            && section.iter().all(|line| line.len() < 160);
        if index == 0 || (is_ours && is_wanted && fits) {
            kept.extend(section);
        }
    }
    // A short suggestion stands in the picture itself.
    let shown = |line: &&str| {
        let (picture, _) =
            line.split_once(" help: ").filter(|_| !with_suggestions).unwrap_or((line, ""));
        picture.trim_end().to_string()
    };
    let mut lines = Vec::from_iter(kept.iter().map(shown));
    while lines.last().is_some_and(|line| line.trim_matches([' ', '|']).is_empty()) {
        lines.pop();
    }
    // The check compiles the file as a module of that name, which the learner never wrote.
    sanitize(&lines.join("\n").replace("exercise::", ""), 2 * ERROR_LINES)
}

/// The file compiles by itself, and the probe of this part cannot call it.
fn wrong_signature(step: &Step, source: &Source, part: usize, error: &Diagnostic) -> Vec<TextLine> {
    let (part, file) = (&step.parts()[part], step.file());
    let head = format!("fn {}", part.name);
    let mut text = "\n".to_string();
    let pieces = [format!("{head}("), format!("{head}<")];
    for signature in pieces
        .iter()
        .map(String::as_str)
        .chain(part.needs.iter().copied())
        .filter_map(|piece| step.signature(piece))
    {
        text += &format!("    {}\n", signature.replace('\n', "\n    "));
    }
    text.push('\n');
    // A complaint about a `?` is about the probe's own, and would only mislead.
    if !error.message.contains("`?`") {
        text += &format!(
            "{}\n",
            message!(report_signature_error { error: sanitize(&error.message, 1) })
        );
    }
    text += &match source
        .text()
        .lines()
        .position(|line| pieces.iter().any(|piece| line.contains(piece)))
    {
        Some(index) => message!(report_signature_at { file, line: index + 1 }).to_string(),
        None => message!(report_signature_missing { file }).to_string(),
    };
    let verdict = message!(report_signature { function: part.name });
    [Role::Verdict.lines(&verdict), Role::Detail.lines(&text)].concat()
}
