//! Which language a person gets.

use std::io::{self, IsTerminal};

use crate::course::judge::Course;
use crate::message::{ENGLISH, LANGUAGES, Language, Message, keys, list};

/// The course folder's language, or else on a terminal the system's. A pipe may be read by a
/// script, whose output must not depend on the machine.
pub fn default_language() -> &'static Language {
    let locale = sys_locale::get_locale().filter(|_| io::stdout().is_terminal());
    let of_folder = Course::here().and_then(|course| course.language());
    of_folder.or_else(|| Language::named(&locale?)).unwrap_or(ENGLISH)
}

/// Switches to the language that `--lang` names.
pub fn choose_language(name: &str) -> Result<&'static Language, Message> {
    let known = list(LANGUAGES.iter().map(|language| language.code), keys::list_comma);
    let language = Language::named(name).ok_or(message!(flag_bad_language { known }))?;
    language.select();
    Ok(language)
}
