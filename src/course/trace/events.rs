//! A run as a list of events.

use std::rc::Rc;

use super::copy::Hidden;

/// One line has run, as far as its end or its next call.
#[derive(Clone, Default)]
pub struct TraceEvent {
    /// An index in the source's files.
    pub file: usize,
    /// A statement may take several lines. They count from 1.
    pub line: usize,
    pub last_line: usize,
    /// A closure has no name.
    pub function: Option<String>,
    /// How many of the learner's calls are open, with this one.
    pub depth: usize,
    /// The index of the event that made the call.
    pub caller: Option<usize>,
    /// Whether the call starts here.
    pub is_call: bool,
    /// Whether the line goes on after a call that it made.
    pub is_resumed: bool,
    /// As they are afterwards, oldest first.
    pub variables: Vec<Variable>,
    pub condition: Option<bool>,
    pub result: Option<Contents>,
    /// Whether the function is left here with no result to show, as by a `?`.
    pub returns_early: bool,
    /// How many bytes have been printed by its end.
    pub printed: usize,
}

#[derive(Clone)]
pub struct Variable {
    /// It tells variables of the same name apart.
    pub binding: usize,
    pub name: Rc<str>,
    pub contents: Contents,
    /// What it held before the event. It is `None` if the event made it.
    pub before: Option<Contents>,
    /// Whether an older variable has the same name.
    pub shadows: bool,
}

#[derive(Clone, PartialEq)]
pub enum Contents {
    /// `text` is what `{:?}` prints. It is empty for a type without `Debug`.
    Value {
        type_name: Rc<str>,
        text: Rc<str>,
    },
    Hidden(Hidden),
}

impl Variable {
    pub fn is_changed(&self) -> bool {
        self.before.as_ref() != Some(&self.contents)
    }
}
