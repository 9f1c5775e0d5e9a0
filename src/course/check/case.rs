//! A judged call, as the descriptions of mistakes see it.

use super::response::{Crash, Response};
use crate::ch1::{Board, Mark};
use crate::ch3::Grid;
use crate::probe::{Args, Probe, Value};

/// One call of the learner's function, judged.
#[derive(Clone, Debug)]
pub struct Case {
    /// The input, as `try` takes it.
    pub args: String,
    pub answer: Response,
    /// What was expected, if the answer is wrong: a value, or a record that describes some.
    pub expected: Option<Value>,
    /// Calls the model answer.
    pub model: Probe,
}

/// Shorthands for describing mistakes. A check's own cases are well formed, so these cannot fail.
impl Case {
    pub fn right(&self) -> bool {
        self.expected.is_none()
    }

    /// The learner's result, which is `Unit` after a crash.
    pub fn yours(&self) -> &Value {
        self.answer.result.as_ref().unwrap_or(&Value::Unit)
    }

    pub fn expected(&self) -> &Value {
        self.expected.as_ref().unwrap_or(self.yours())
    }

    pub fn returned(&self) -> bool {
        self.answer.result.is_ok()
    }

    /// Whether the learner returned `value`.
    pub fn says(&self, value: impl Into<Value>) -> bool {
        self.answer.result == Ok(value.into())
    }

    /// Whether the learner's answer is the model's for other arguments.
    pub fn answers(&self, args: &str) -> bool {
        (self.model)(&mut Args::new(args)).is_ok_and(|model| self.says(model))
    }

    /// Whether it panicked, with these words of the standard library in its message.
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
