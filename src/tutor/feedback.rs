//! Checking one step from end to end: judge, advise, put into words, and remember.

use crate::course::judge::{
    CacheKind, Cancel, Course, Finding, Judge, JudgeError, Report, Source, Summary, Verdict,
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
    /// The names of the mentor's remarks.
    pub findings: Vec<String>,
    pub lines: Vec<TextLine>,
    /// Whether no advice is left to be tried.
    pub is_final: bool,
}

/// A check that has its verdict. Trying the mentor's edits takes longer, and comes after that.
pub struct Checked<'a> {
    /// It ends before the first advice that still needs to be tried.
    pub feedback: Feedback,
    judge: &'a Judge,
    step: &'a Step,
    source: Source,
    /// `None` if the feedback comes from the cache.
    advice: Option<Advice>,
}

impl<'a> Checked<'a> {
    /// Checks the answer that `course` has to `step`.
    pub fn in_course(
        judge: &'a Judge,
        course: &Course,
        step: &'a Step,
        cancel: Cancel,
    ) -> Result<Self, JudgeError> {
        match course.answer(step) {
            Ok(source) => Checked::new(judge, step, source, cancel),
            Err(finding) => {
                let source = Source::new(step, "");
                Ok(Checked {
                    feedback: Feedback::on(step, &source, finding),
                    judge,
                    step,
                    source,
                    advice: None,
                })
            }
        }
    }

    /// If `source` has been checked before, its feedback comes from the cache.
    pub fn new(
        judge: &'a Judge,
        step: &'a Step,
        source: Source,
        cancel: Cancel,
    ) -> Result<Self, JudgeError> {
        let known = judge.compiler.cache.get(&judge.key(CacheKind::Feedback, step, &source)?);
        if let Some(feedback) = known.and_then(|bytes| Feedback::load(&bytes)) {
            return Ok(Checked { feedback, judge, step, source, advice: None });
        }
        let advice = Advice::of(judge, step, &source, cancel)?;
        let feedback = remember(judge, step, &source, &advice)?;
        Ok(Checked { feedback, judge, step, source, advice: Some(advice) })
    }

    /// The feedback, with the advice that has proved itself.
    pub fn finish(self, cancel: Cancel) -> Result<Feedback, JudgeError> {
        let Checked { feedback, judge, step, source, advice } = self;
        if feedback.is_final {
            return Ok(feedback);
        }
        let mut advice = advice.map_or_else(|| Advice::of(judge, step, &source, cancel), Ok)?;
        advice.finish(judge, step, &source, cancel)?;
        remember(judge, step, &source, &advice)
    }
}

/// All the feedback on the answer that `course` has to `step`, in one go.
pub fn check(
    judge: &Judge,
    course: &Course,
    step: &Step,
    cancel: Cancel,
) -> Result<Feedback, JudgeError> {
    Checked::in_course(judge, course, step, cancel)?.finish(cancel)
}

/// Puts `advice` into words, and those into the cache.
fn remember(
    judge: &Judge,
    step: &Step,
    source: &Source,
    advice: &Advice,
) -> Result<Feedback, JudgeError> {
    let feedback = Feedback::new(step, source, advice);
    if advice.report.is_cacheable() {
        judge.compiler.cache.put(&judge.key(CacheKind::Feedback, step, source)?, &feedback.save());
    }
    Ok(feedback)
}

const ROLES: [Role; 7] =
    [Role::Verdict, Role::Cause, Role::Tip, Role::Prose, Role::Detail, Role::Alert, Role::Command];

impl Feedback {
    fn new(step: &Step, source: &Source, advice: &Advice) -> Feedback {
        Feedback {
            summary: advice.report.summary(),
            findings: advice.findings(),
            lines: mentor::lines(step, source, advice),
            is_final: advice.is_final(),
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
        let name = style.paint(step, Tone::of(self.verdict()));
        lines[0].text = format!("{name}: {}", lines[0].text);
        style.render(&lines)
    }

    /// Three flags, a line of the findings, and then each line after the digit of its role.
    fn save(&self) -> Vec<u8> {
        let flags = [self.verdict() == Verdict::Passed, self.summary.own_tests_pass, self.is_final]
            .map(u8::from);
        let lines = self.lines.iter().map(|line| format!("\n{}{}", line.role as u8, line.text));
        [&flags, (self.findings.join(" ") + &lines.collect::<String>()).as_bytes()].concat()
    }

    fn load(bytes: &[u8]) -> Option<Feedback> {
        let [passed, own_tests_pass, is_final, text @ ..] = bytes else { return None };
        let mut lines = str::from_utf8(text).ok()?.split('\n');
        let line = |line: &str| {
            let (role, text) = line.split_at_checked(1)?;
            Some(TextLine {
                role: *ROLES.get(role.parse::<usize>().ok()?)?,
                text: text.to_string(),
            })
        };
        Some(Feedback {
            summary: Summary {
                verdict: Verdict::of(*passed == 1),
                own_tests_pass: *own_tests_pass == 1,
            },
            is_final: *is_final == 1,
            findings: lines.next()?.split_whitespace().map(String::from).collect(),
            lines: lines.map(line).collect::<Option<_>>()?,
        })
    }
}
