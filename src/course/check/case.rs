//! A judged call, as the descriptions of mistakes see it.

use std::sync::OnceLock;

use super::parameter::Param;
use super::response::{Crash, Response};
use crate::boards::{parse_grid, parse_size, to_board};
use crate::ch1::{Board, Mark};
use crate::ch3::{Grid, initi_board};
use crate::probe::{Args, Probe, Value};

/// One call of the learner's function, judged.
#[derive(Clone, Debug)]
pub struct Case {
    /// The input, as `try` takes it.
    pub args: String,
    pub answer: Response,
    /// What was expected, if the answer is wrong: a value, or a record that describes some.
    pub expected: Option<Value>,
    pub params: &'static [Param],
    /// Calls the model answer.
    pub(super) model: Probe,
    /// Few cases are ever looked into, so `args` is read only then.
    pub(super) inputs: OnceLock<Box<Inputs>>,
}

/// The arguments of a case as values. A kind that the case does not have is empty, or zero.
#[derive(Clone, Debug)]
pub(super) struct Inputs {
    grid: Grid,
    size: (usize, usize),
    mark: Mark,
    /// One for each word.
    numbers: Vec<usize>,
}

/// Shorthands for describing mistakes.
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
        self.inputs().numbers[index]
    }

    /// The rows and columns of the first argument, which is a size or a position.
    pub fn size(&self) -> (usize, usize) {
        self.inputs().size
    }

    pub fn grid(&self) -> Grid {
        self.inputs().grid.clone()
    }

    pub fn board(&self) -> Board {
        to_board(&self.inputs().grid).unwrap_or_default()
    }

    pub fn mark(&self) -> Mark {
        self.inputs().mark
    }

    fn inputs(&self) -> &Inputs {
        self.inputs.get_or_init(|| {
            let words = self.args.split(' ');
            let grid = parse_grid(self.word(0)).unwrap_or(initi_board(0, 0));
            Box::new(Inputs {
                size: parse_size(self.word(0)).unwrap_or((grid.rows(), grid.cols())),
                grid,
                mark: if words.clone().any(|word| word == "O") { Mark::O } else { Mark::X },
                numbers: words.map(|word| word.parse().unwrap_or(0)).collect(),
            })
        })
    }
}
