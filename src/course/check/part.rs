//! The check of one function.

use std::sync::OnceLock;

use super::case::Case;
use super::kind::CheckKind;
use super::parameter::Param;
use super::response::Response;
use crate::message::Message;
use crate::probe::{Args, Probe, Record, Value};

/// A probe in both its forms.
pub struct ProbeCode {
    /// Compiled, and calling the model answer.
    pub model: Probe,
    /// As text, to be compiled with the learner's file.
    pub source: &'static str,
}

impl ProbeCode {
    /// For a part that calls no function, so that nothing is compiled with the learner's file.
    pub fn unlinked(model: Probe) -> ProbeCode {
        ProbeCode { model, source: "|_| Ok(Value::Unit)" }
    }
}

/// Makes [`ProbeCode`] from a closure that calls the functions under test as `exercise::name`.
macro_rules! probe {
    ($closure:expr) => {
        ProbeCode { model: $closure, source: stringify!($closure) }
    };
}
pub(crate) use probe;

/// Judges an answer where several are right. The error is what was expected.
type Rule = fn(args: &mut Args, yours: &Value) -> Result<(), Value>;

/// A question about a case, and the name of its entry in the step's catalogue.
pub type Predicate = (&'static str, fn(&Case) -> bool);

type Diagnosis = fn(&[Case]) -> Option<Record>;

/// Asks the learner's function for one move. `None` ends the check, and the judge knows why.
pub type Ask<'a> = &'a mut dyn FnMut(String) -> Option<Case>;

/// Whole games went badly, though no single move broke the rule.
pub struct Defeat {
    /// The move to show.
    pub case: Case,
    pub summary: Record,
    pub cause: Option<Record>,
}

/// One function's cases, and how its answers are judged.
pub struct Part {
    /// The function's name, or else a word for what is checked.
    pub name: &'static str,
    pub params: &'static [Param],
    /// The arguments of each call, smallest first.
    pub cases: fn() -> Vec<String>,
    pub probe: ProbeCode,
    pub kind: CheckKind,
    /// Without one, an answer must equal the model's.
    pub rule: Option<Rule>,
    /// Played once the cases have passed.
    pub games: Option<fn(Ask) -> Option<Defeat>>,
    /// Whether an answer is what a known mistake would lead to. The mistake is named only if every
    /// answer fits, the right ones too.
    pub mistakes: Vec<Predicate>,
    /// Names a mistake that takes all the cases together to see.
    pub diagnosis: Option<Diagnosis>,
    /// Kinds of input that only this step knows, for the mentor to say when the answers are wrong.
    pub conditions: Vec<Predicate>,
    /// Pieces of the heads of the starter's other items that the probe uses.
    pub needs: &'static [&'static str],
    /// Whether the function chooses a move, and so can play as `mine`.
    pub chooses: bool,
    /// The number of the first row and column, as the function sees them.
    pub counts_from: usize,
}

impl Part {
    pub fn new(
        name: &'static str,
        params: &'static [Param],
        cases: fn() -> Vec<String>,
        probe: ProbeCode,
    ) -> Part {
        Part {
            name,
            params,
            cases,
            probe,
            kind: CheckKind::Call,
            rule: None,
            games: None,
            mistakes: Vec::new(),
            diagnosis: None,
            conditions: Vec::new(),
            needs: &[],
            chooses: false,
            counts_from: 0,
        }
    }

    pub fn by(self, kind: CheckKind) -> Part {
        Part { kind, ..self }
    }

    pub fn can_be_traced(&self) -> bool {
        matches!(self.kind, CheckKind::Call | CheckKind::Program { .. })
    }

    pub fn is_macro(&self) -> bool {
        self.name.ends_with('!')
    }

    pub fn is_call(&self) -> bool {
        matches!(self.kind, CheckKind::Call)
    }

    pub fn rule(self, rule: Rule) -> Part {
        Part { rule: Some(rule), ..self }
    }

    pub fn games(self, games: fn(Ask) -> Option<Defeat>) -> Part {
        Part { games: Some(games), ..self }
    }

    pub fn mistake(mut self, name: &'static str, fits: fn(&Case) -> bool) -> Part {
        self.mistakes.push((name, fits));
        self
    }

    pub fn diagnosis(self, diagnose: Diagnosis) -> Part {
        Part { diagnosis: Some(diagnose), ..self }
    }

    pub fn condition(mut self, name: &'static str, holds: fn(&Case) -> bool) -> Part {
        self.conditions.push((name, holds));
        self
    }

    pub fn needs(self, needs: &'static [&'static str]) -> Part {
        Part { needs, ..self }
    }

    pub fn chooses(self) -> Part {
        Part { chooses: true, ..self }
    }

    pub fn counts_from_one(self) -> Part {
        Part { counts_from: 1, ..self }
    }

    pub fn takes(&self, param: Param) -> bool {
        self.params.contains(&param)
    }

    /// The model's answer, or why `args` are unfit.
    pub fn model(&self, args: &str) -> Result<Value, Message> {
        (self.probe.model)(&mut Args::new(args))
    }

    /// A case whose `answer` is known to be right.
    pub fn right_case(&self, args: String, answer: Response) -> Case {
        let Part { params, probe: ProbeCode { model, .. }, .. } = *self;
        Case { args, answer, expected: None, params, model, inputs: OnceLock::new() }
    }

    /// Whether `value` is a right answer for `args`.
    pub fn accepts(&self, args: String, value: Value) -> bool {
        self.judge(args, Response::bare(Ok(value))).right()
    }

    /// Says whether `answer` is right for `args`.
    pub fn judge(&self, args: String, answer: Response) -> Case {
        let mut case = self.right_case(args, answer);
        let model = || self.model(&case.args).ok();
        case.expected = match (self.rule, &case.answer.result) {
            (Some(rule), Ok(yours)) => rule(&mut Args::new(&case.args), yours).err(),
            (Some(rule), Err(_)) => {
                rule(&mut Args::new(&case.args), &Value::Unit).err().or_else(model)
            }
            (None, yours) => model().filter(|model| yours.as_ref() != Ok(model)),
        };
        case
    }
}
