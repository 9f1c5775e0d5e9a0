//! Checking one step from end to end: judge, review, put into words, and remember.

use serde_json::{Value as Json, json};

use crate::course::judge::{
    Cancel, Course, Finding, Judge, JudgeError, Report, Source, Summary, Verdict,
};
use crate::course::mentor::Advice;
use crate::course::syllabus::Step;
use crate::text::mentor;
use crate::text::report::{Role, TextLine};
use crate::text::style::{Style, Tone};

/// All that there is to say of one answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Feedback {
    pub summary: Summary,
    /// The names of the mentor's records.
    pub findings: Vec<String>,
    pub lines: Vec<TextLine>,
}

/// The feedback on the answer that `course` has to `step`.
pub fn check(
    judge: &Judge,
    course: &Course,
    step: &Step,
    cancel: Cancel,
) -> Result<Feedback, JudgeError> {
    match course.answer(step) {
        Ok(source) => check_source(judge, step, &source, cancel),
        Err(finding) => Ok(Feedback::on(step, &Source::new(step, ""), finding)),
    }
}

/// The feedback on `source`. If that has been checked before, it comes from the cache.
pub fn check_source(
    judge: &Judge,
    step: &Step,
    source: &Source,
    cancel: Cancel,
) -> Result<Feedback, JudgeError> {
    let (cache, key) = (&judge.compiler.cache, judge.key("feedback", step, source)?);
    if let Some(known) = cache.get(&key).and_then(|bytes| Feedback::load(&bytes)) {
        return Ok(known);
    }
    let advice = Advice::of(judge, step, source, cancel)?;
    let feedback = Feedback::new(step, source, &advice);
    if advice.report.is_cacheable() {
        cache.put(&key, &feedback.save());
    }
    Ok(feedback)
}

/// The same as plain text, for `cargo test`.
pub fn explain(
    judge: &Judge,
    course: &Course,
    step: &Step,
) -> Result<(Summary, String), JudgeError> {
    let feedback = check(judge, course, step, &|| false)?;
    Ok((feedback.summary, feedback.render(step, Style::PLAIN)))
}

const ROLES: [Role; 7] =
    [Role::Verdict, Role::Cause, Role::Tip, Role::Prose, Role::Detail, Role::Alert, Role::Command];

impl Feedback {
    fn new(step: &Step, source: &Source, advice: &Advice) -> Feedback {
        Feedback {
            summary: advice.report.summary(),
            findings: advice.findings(),
            lines: mentor::lines(step, source, advice),
        }
    }

    /// The feedback on a finding that needs nothing more to be run.
    pub fn on(step: &Step, source: &Source, finding: Finding) -> Feedback {
        Feedback::new(step, source, &Advice::bare(step, source, Report::from(finding)))
    }

    pub fn verdict(&self) -> Verdict {
        self.summary.verdict
    }

    /// The text of the lines that have `role`.
    pub fn paragraphs(&self, role: Role) -> Vec<&str> {
        let lines = self.lines.iter().filter(|line| line.role == role);
        lines.map(|line| line.text.trim()).filter(|text| !text.is_empty()).collect()
    }

    /// The step's name, and then the lines.
    pub fn render(&self, step: &Step, style: Style) -> String {
        let mut lines = self.lines.clone();
        let name = style.paint(&step.to_string(), Tone::of(self.verdict()));
        lines[0].text = format!("{name}: {}", lines[0].text);
        style.render(&lines)
    }

    fn save(&self) -> Vec<u8> {
        let lines =
            Vec::from_iter(self.lines.iter().map(|line| json!([line.role as u8, line.text])));
        let passed = self.verdict() == Verdict::Passed;
        json!([passed, self.summary.own_tests_pass, self.findings, lines]).to_string().into_bytes()
    }

    fn load(bytes: &[u8]) -> Option<Feedback> {
        let json: Json = serde_json::from_slice(bytes).ok()?;
        let text = |json: &Json| json.as_str().map(str::to_string);
        let line = |json: &Json| {
            Some(TextLine { role: *ROLES.get(json[0].as_u64()? as usize)?, text: text(&json[1])? })
        };
        let verdict = Verdict::of(json[0] == true);
        Some(Feedback {
            summary: Summary { verdict, own_tests_pass: json[1] == true },
            findings: json[2].as_array()?.iter().map(text).collect::<Option<_>>()?,
            lines: json[3].as_array()?.iter().map(line).collect::<Option<_>>()?,
        })
    }
}
