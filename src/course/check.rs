//! What a check is made of: a [`Part`] for each function, with its cases and its known mistakes.

use super::Answer;
use super::case::Case;
use super::judge::{Ask, Halt};
use crate::probe::Probe;
use crate::probe::prelude::Args;

/// A probe in both its forms.
pub struct Code {
    /// Compiled, and calling the model answer.
    pub model: Probe,
    /// As text, to be compiled with the learner's file.
    pub source: &'static str,
}

/// Makes [`Code`] from a closure that calls the functions under test as `exercise::name`.
macro_rules! probe {
    ($closure:expr) => {
        $crate::course::check::Code { model: $closure, source: stringify!($closure) }
    };
}
pub(super) use probe;

/// Judges an answer where several are right. The error says what was expected.
type Rule = fn(args: &mut Args, yours: &str) -> Result<(), String>;

/// A known mistake: what to tell the learner, and whether one answer is what it would lead to.
/// It is named only if every answer fits, the right ones too.
type Mistake = (&'static str, fn(&Case) -> bool);

/// Plays whole games against the learner's function.
type Games = fn(&mut Ask) -> Result<(), Halt>;

/// The check of one function.
pub struct Part {
    /// The function's name.
    pub name: &'static str,
    /// The arguments, as `try` takes them. See [`Part::arguments`].
    pub usage: &'static str,
    /// Whether the function chooses a move, and so can play as `mine`.
    pub chooses: bool,
    /// The arguments of each call, smallest first.
    pub cases: fn() -> Vec<String>,
    pub(super) needs: Vec<String>,
    pub(super) glossary: &'static [(&'static str, &'static str)],
    /// The label of a drawn grid's first row and column.
    pub(super) first_label: usize,
    pub(super) probe: Code,
    pub(super) rule: Option<Rule>,
    pub(super) mistakes: Vec<Mistake>,
    pub(super) games: Option<Games>,
}

impl Part {
    /// A part whose answers must equal the model's.
    pub(super) fn new(
        name: &'static str,
        usage: &'static str,
        cases: fn() -> Vec<String>,
        probe: Code,
    ) -> Part {
        let needs = vec![format!("fn {name}(")];
        Part {
            name,
            usage,
            chooses: false,
            needs,
            glossary: &[],
            first_label: 0,
            probe,
            cases,
            rule: None,
            mistakes: Vec::new(),
            games: None,
        }
    }

    /// Names more of the starter's items that the probe uses, for the message on a wrong signature.
    pub(super) fn needs(mut self, fragments: &[&str]) -> Part {
        self.needs.extend(fragments.iter().map(|fragment| fragment.to_string()));
        self
    }

    /// Gives plain words to show in place of some arguments.
    pub(super) fn glossary(self, glossary: &'static [(&str, &str)]) -> Part {
        Part { glossary, ..self }
    }

    /// For a function that takes rows and columns as a person types them.
    pub(super) fn counts_from_one(self) -> Part {
        Part { first_label: 1, ..self }
    }

    /// Judges by `rule` instead of by the model's answer.
    pub(super) fn rule(self, rule: Rule) -> Part {
        Part { rule: Some(rule), ..self }
    }

    pub(super) fn mistake(mut self, advice: &'static str, fits: fn(&Case) -> bool) -> Part {
        self.mistakes.push((advice, fits));
        self
    }

    pub(super) fn chooses(self) -> Part {
        Part { chooses: true, ..self }
    }

    /// Adds whole games, which are played once the cases have passed.
    pub(super) fn games(self, games: Games) -> Part {
        Part { games: Some(games), ..self }
    }

    /// Whether a move that breaks no rule can still fail the check, by losing games.
    pub fn is_judged_by_games(&self) -> bool {
        self.games.is_some()
    }

    /// The model's answer, or why `args` are unfit.
    pub fn model(&self, args: &str) -> Result<String, String> {
        (self.probe.model)(&mut Args::new(args))
    }

    /// `None` if `answer` is right for `args`, and otherwise what was expected.
    pub fn objection(&self, args: &str, answer: &Answer) -> Option<String> {
        let yours = answer.result.as_deref().unwrap_or_default();
        match self.rule {
            Some(rule) => rule(&mut Args::new(args), yours).err(),
            None => self.model(args).ok().filter(|model| answer.result.is_err() || model != yours),
        }
    }
}

/// The numbers in a chooser's `Some(5)` or `Some((1, 2))`. There are none in `None`.
pub fn chosen_cell(answer: &str) -> Vec<usize> {
    let inside = answer.split_once(')').unwrap_or_default().0;
    inside
        .split(|symbol: char| !symbol.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
        .collect()
}
