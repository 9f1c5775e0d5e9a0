//! One thing that the mentor says.

use super::pattern::{Holes, fill};
use crate::course::wording::Wording;
use crate::message::{Message, entry};
use crate::probe::Record;

pub struct Remark {
    /// The name of its entry in a catalogue. `grade` groups students by it.
    pub name: String,
    pub text: String,
    /// The exercise's file after each edit that may follow from it. None has been tried.
    pub candidates: Vec<String>,
    /// The best of those, once they have been.
    pub edit: Option<Edit>,
}

/// A change to the exercise's file that has been tried.
pub struct Edit {
    /// The whole file afterwards.
    pub text: String,
    pub effect: Effect,
}

/// What came of an edit, from the worst to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    /// It leaves the error or causes another, or the code then crashes.
    Useless,
    /// The error is gone, and others that were there before are left.
    RemovesError,
    Compiles,
    Passes,
}

impl Remark {
    /// A remark from a step's own catalogue.
    pub fn of(words: &Wording, record: &Record) -> Remark {
        Remark::new(&record.name, words.say(record))
    }

    /// A remark whose slots are the holes of a pattern.
    pub fn with_holes(name: &str, holes: &Holes) -> Remark {
        Remark::new(name, fill(entry(name).unwrap_or_default(), holes))
    }

    fn new(name: &str, text: String) -> Remark {
        Remark { name: name.to_string(), text, candidates: Vec::new(), edit: None }
    }
}

impl From<Message> for Remark {
    fn from(message: Message) -> Remark {
        Remark::new(message.key.0, message.to_string())
    }
}
