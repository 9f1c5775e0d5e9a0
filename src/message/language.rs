//! The languages. English is the source, and every other one is a folder in `translations/`.

use std::collections::HashMap;
use std::sync::{OnceLock, RwLock};

use super::pieces::{checksum, pieces, read_translations};

pub struct Language {
    /// Such as `zh`.
    pub code: &'static str,
    /// All the files of its folder, joined.
    files: &'static str,
    /// The same, by the checksum of each piece's English. It is read at the first use.
    translations: OnceLock<HashMap<&'static str, &'static str>>,
}

// `build.rs` lists them as `LANGUAGES`, with English first.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

pub static ENGLISH: &Language = &LANGUAGES[0];
static CURRENT: RwLock<&Language> = RwLock::new(ENGLISH);

/// The language that the program speaks.
pub fn language() -> &'static Language {
    *CURRENT.read().expect("setting it does not panic")
}

impl Language {
    /// The language of a code such as `zh`, or of a locale such as `zh_CN.UTF-8`.
    pub fn named(name: &str) -> Option<&'static Language> {
        let code = name.trim().split(['-', '_', '.']).next()?;
        LANGUAGES.iter().find(|language| language.code.eq_ignore_ascii_case(code))
    }

    /// Makes the program speak it from now on.
    pub fn select(&'static self) {
        *CURRENT.write().expect("setting it does not panic") = self;
    }

    /// The translation of one piece, if it has one.
    pub fn piece(&self, english: &str) -> Option<&'static str> {
        let all = self.translations.get_or_init(|| read_translations(self.files));
        all.get(&*checksum(english.as_bytes())).copied()
    }

    /// The text of a catalogue's entry.
    pub fn entry<'a>(&self, name: &str, english: &'a str) -> &'a str {
        self.piece(&format!("{name}: {english}")).unwrap_or(english)
    }

    /// Markdown, with each of its pieces translated.
    pub fn page(&self, english: &str) -> String {
        let mut page = english.to_string();
        for range in pieces(english).into_iter().rev() {
            if let Some(translation) = self.piece(&english[range.clone()]) {
                page.replace_range(range, translation);
            }
        }
        page
    }
}
