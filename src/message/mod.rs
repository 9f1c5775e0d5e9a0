//! All that the program says is a [`Message`]: the name of a sentence, and a value for each of its
//! slots. The sentences are in the catalogues in `en/`, whose format is in [`catalogue`].
//!
//! ```text
//! in a catalogue   saved_games: Saved {count:,} {count:game|games} in {folder}.
//! in the code      message!(saved_games { count: games.len(), folder })
//! ```
//!
//! A wrong name or a missing slot does not compile, and an unused entry is a warning.
//!
//! So that a message can be translated, it is a whole sentence, a label or a table's heading. Code
//! never builds one from pieces, never chooses a word's ending, and never reads one back.

pub mod catalogue;
mod format;
mod language;
pub mod pieces;

use std::collections::HashMap;
use std::fmt::{self, Display};
use std::sync::LazyLock;

pub use format::{Aligned, excerpt, half_width, in_form, join, sanitize, thousands, visible};
pub use language::{ENGLISH, LANGUAGES, Language, language};

// `build.rs` makes three items from the catalogues: the module `keys`, with a constant for each
// entry; the module `slots`, with a struct for each entry; and their text, `CATALOGUES`.
include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// Makes a [`Message`]. Its slots are written like the fields of a struct, and take any `Display`.
macro_rules! message {
    (@value $slot:ident) => { $slot };
    (@value $slot:ident $value:expr) => { $value };
    ($name:ident $({ $($slot:ident $(: $value:expr)?),* $(,)? })?) => {{
        // This line is only there for the compiler to check the names of the slots.
        let _ = $crate::message::slots::$name { $($($slot: ()),*)? };
        $crate::message::Message::new(
            $crate::message::keys::$name,
            &[$($((stringify!($slot), &message!(@value $slot $($value)?))),*)?],
        )
    }};
}

/// The name of an entry. It is shown as the entry's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub &'static str);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub key: Key,
    slots: Vec<(&'static str, String)>,
}

impl Message {
    #[inline(never)] // There are hundreds of calls, and a copy for each would slow the build.
    pub fn new(key: Key, slots: &[(&'static str, &dyn Display)]) -> Message {
        Message {
            key,
            slots: slots.iter().map(|&(name, value)| (name, value.to_string())).collect(),
        }
    }

    pub fn text_in(&self, language: &Language) -> String {
        catalogue::fill(entry_in(language, self.key.0).unwrap_or_default(), &mut |wanted, form| {
            let (_, value) = self.slots.iter().find(|(name, _)| *name == wanted)?;
            Some(in_form(value, form))
        })
    }
}

/// The text of the entry of this name, with its slots still open.
pub fn entry(name: &str) -> Option<&'static str> {
    entry_in(language(), name)
}

pub fn entry_in(language: &Language, name: &str) -> Option<&'static str> {
    static ENTRIES: LazyLock<HashMap<&str, String>> =
        LazyLock::new(|| catalogue::entries(CATALOGUES).into_iter().collect());
    Some(language.entry(name, ENTRIES.get(name)?))
}

/// The items as a part of a sentence. `link` is an entry such as `keys::list_or`.
pub fn list(items: impl IntoIterator<Item: Display>, link: Key) -> String {
    let mut items = items.into_iter();
    let mut text = items.next().map_or(String::new(), |first| first.to_string());
    for next in items {
        text = Message::new(link, &[("first", &text), ("next", &next)]).to_string();
    }
    text
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Aligned(&self.text_in(language())).fmt(f)
    }
}

impl Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::new(*self, &[]).fmt(f)
    }
}

impl std::error::Error for Message {}
