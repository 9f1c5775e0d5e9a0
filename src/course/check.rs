//! What a check is made of: a [`Part`] for each function, with its cases and its known mistakes.

use std::fmt::Debug;

use super::judge::{Ask, Halt};
use super::{Answer, Crash};
use crate::notation::parse_grid;
use crate::probe::prelude::{Args, Board, Grid, Mark};
use crate::probe::{LIVE, Probe};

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

    /// The parameters' names, without their defaults.
    pub fn parameters(&self) -> impl Iterator<Item = &'static str> {
        self.usage
            .split_whitespace()
            .map(|word| word.split_once('=').map_or(word, |(name, _)| name))
    }

    /// The parameters as a usage line.
    pub fn form(&self) -> String {
        self.parameters().map(|name| format!("[{name}]")).collect::<Vec<_>>().join(" ")
    }

    /// Completes what was typed after `try STEP`, following `usage`:
    ///
    /// - `BOARD`, `GRID`, `MARK`, `K` and `SEED` come from the game if they are left out;
    /// - `a|b` is one of those words, and the first if it is left out;
    /// - `NAME=text` is any word, and `text` if it is left out;
    /// - `NAME...=text` is all the remaining words; without `=text`, none means a live run.
    ///
    /// `None` if words are left over.
    pub fn arguments(&self, typed: &[&str], game: &Defaults) -> Option<String> {
        let split = typed
            .iter()
            .flat_map(|word| word.split([',', '(', ')']))
            .filter(|word| !word.is_empty());
        let words: Vec<&str> =
            if self.usage.contains("...") { typed.to_vec() } else { split.collect() };
        let mut words = words.into_iter().map(str::to_lowercase).peekable();
        let mut args = Vec::new();
        for parameter in self.usage.split_whitespace() {
            let (name, default) = parameter.split_once('=').unwrap_or((parameter, LIVE));
            let mut upper_if =
                |fits: fn(&String) -> bool| words.next_if(fits).map(|word| word.to_uppercase());
            args.push(match name {
                "BOARD" | "GRID" => upper_if(|word| {
                    word.contains('/') || (word.len() > 1 && parse_grid(word).is_ok())
                })
                .unwrap_or_else(|| game.position.clone()),
                "MARK" => upper_if(|word| word == "x" || word == "o").unwrap_or_else(|| {
                    // On a typed position, it is that position's turn and not the game's.
                    let marks = args
                        .first()
                        .map_or(0, |position: &String| position.matches(['X', 'O']).count());
                    ["X", "O"][marks % 2].to_string()
                }),
                "K" => words.next().unwrap_or_else(|| game.k.to_string()),
                "SEED" => words.next().unwrap_or_else(|| game.seed.to_string()),
                _ if name.contains('|') => words
                    .next_if(|word| name.split('|').any(|choice| choice == word))
                    .unwrap_or_else(|| name.split('|').next().unwrap_or_default().to_string()),
                _ if name.ends_with("...") && words.peek().is_some() => {
                    words.by_ref().collect::<Vec<_>>().join(" ")
                }
                _ => words.next().unwrap_or_else(|| default.to_string()),
            });
        }
        words.next().is_none().then(|| args.join(" "))
    }
}

/// What the game in hand gives to [`Part::arguments`].
pub struct Defaults {
    /// As in `XO./.X./...`.
    pub position: String,
    /// How many in a row win.
    pub k: usize,
    /// For a function that takes dice.
    pub seed: usize,
}

/// The numbers in a chooser's `Some(5)` or `Some((1, 2))`. There are none in `None`.
pub fn chosen_cell(answer: &str) -> Vec<usize> {
    let inside = answer.split_once(')').unwrap_or_default().0;
    inside
        .split(|symbol: char| !symbol.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
        .collect()
}

/// One call of the learner's function, judged.
#[derive(Clone)]
pub struct Case {
    pub args: String,
    pub answer: Answer,
    /// What was expected, if the answer is wrong.
    pub objection: Option<String>,
    pub model: Probe,
}

/// Shorthands for describing mistakes. A check's own cases are well formed, so these cannot fail.
impl Case {
    pub fn right(&self) -> bool {
        self.objection.is_none()
    }

    pub fn yours(&self) -> &str {
        self.answer.result.as_deref().unwrap_or_default()
    }

    pub fn expected(&self) -> &str {
        self.objection.as_deref().unwrap_or(self.yours())
    }

    /// Whether the learner returned `value`.
    pub fn says(&self, value: impl Debug) -> bool {
        self.yours() == format!("{value:?}")
    }

    /// Whether the learner's answer is the right one for other arguments.
    pub fn answers(&self, args: &str) -> bool {
        (self.model)(&mut Args::new(args)).is_ok_and(|model| model == self.yours())
    }

    pub fn panicked(&self, words: &str) -> bool {
        matches!(&self.answer.result, Err(Crash::Panic { message, .. }) if message.contains(words))
    }

    pub fn underflowed(&self) -> bool {
        self.panicked("subtract with overflow")
    }

    pub fn timed_out(&self) -> bool {
        matches!(self.answer.result, Err(Crash::Timeout(_)))
    }

    pub fn word(&self, index: usize) -> &str {
        self.args.split(' ').nth(index).unwrap_or_default()
    }

    pub fn number(&self, index: usize) -> usize {
        self.word(index).parse().expect("a number")
    }

    pub fn size(&self) -> (usize, usize) {
        Args::new(&self.args).size(usize::MAX).expect("a size")
    }

    pub fn grid(&self) -> Grid {
        Args::new(&self.args).grid().expect("a grid")
    }

    pub fn board(&self) -> Board {
        Args::new(&self.args).board().expect("a board")
    }

    pub fn mark(&self) -> Mark {
        self.args.split(' ').find_map(|word| Args::new(word).mark().ok()).expect("a mark")
    }
}
