//! A judged call, as the descriptions of mistakes see it.

use std::fmt::Debug;

use super::{Answer, Crash};
use crate::probe::Probe;
use crate::probe::prelude::{Args, Board, Grid, Mark};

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
        matches!(self.answer.result, Err(Crash::Timeout { .. }))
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
