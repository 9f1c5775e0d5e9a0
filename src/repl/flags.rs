//! The program's own flags. They may stand anywhere, and all other arguments are the command.

use std::path::Path;

use super::args::{normalize, quoted};
use crate::message::{Language, Message};
use crate::platform::names;
use crate::tutor::choose_language;

#[derive(Default)]
pub struct Flags {
    pub seed: Option<u64>,
    /// `None` stands for `auto`.
    pub color: Option<bool>,
    pub language: Option<&'static Language>,
    pub version: bool,
    pub command: Vec<String>,
}

impl Flags {
    pub fn parse(&mut self) -> Result<(), Message> {
        let mut words = std::env::args_os().map(|word| names::argument_text(&word));
        let program = words.next().unwrap_or_default();
        let mut wants_help = false;
        while let Some(word) = words.next() {
            let (name, attached) = word.split_once('=').unzip();
            let mut value = || {
                normalize(&attached.map(String::from).or_else(|| words.next()).unwrap_or_default())
            };
            match name.unwrap_or(&word) {
                "--" => self.command.extend(&mut words),
                "--help" | "-h" => wants_help = true,
                "--version" | "-V" => self.version = true,
                "--lang" => self.language = Some(choose_language(&value())?),
                "--seed" => self.seed = Some(value().parse().map_err(|_| message!(flag_bad_seed))?),
                "--color" | "--colour" => {
                    self.color = match value().as_str() {
                        "auto" => None,
                        "always" => Some(true),
                        "never" => Some(false),
                        _ => return Err(message!(flag_bad_color)),
                    }
                }
                // After a command's name, such a word is for the command.
                flag if flag.starts_with('-') && self.command.is_empty() => {
                    return Err(message!(flag_unknown { flag: quoted(flag) }));
                }
                _ => self.command.push(word),
            }
        }
        // Piskvork gives a brain no arguments, and knows one by its name.
        let program = names::display_name(Path::new(&program).file_name().unwrap_or_default());
        if self.command.is_empty() && program.to_lowercase().starts_with("pbrain-") {
            self.command.push("gomocup".to_string());
        }
        if wants_help {
            self.command.truncate(1);
            self.command.insert(0, "help".to_string());
        }
        Ok(())
    }
}
