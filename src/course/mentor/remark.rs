//! One thing that the mentor says.

use crate::course::wording::Wording;
use crate::message::Message;
use crate::probe::Record;

pub struct Remark {
    /// The name of its entry in a catalogue. `grade` groups students by it.
    pub name: String,
    pub text: String,
}

impl Remark {
    /// A remark from a step's own catalogue.
    pub fn of(words: &Wording, record: &Record) -> Remark {
        Remark { name: record.name.clone(), text: words.say(record) }
    }
}

impl From<Message> for Remark {
    fn from(message: Message) -> Remark {
        Remark { name: message.key.0.to_string(), text: message.into() }
    }
}
