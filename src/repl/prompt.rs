//! The line editor and its history. No trouble with the history ever stops the program.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::{fs, io};

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{ColorMode, CompletionType, Config, Editor};

use super::complete::PromptHelper;
use super::error::{CommandError, CommandResult};
use super::session::Input;
use crate::platform::{folders, signals};
use crate::text::style::{Style, Tone};

pub struct Prompt {
    editor: Editor<PromptHelper, FileHistory>,
    /// The path is empty, and so cannot be used, if the user has no home.
    history: PathBuf,
    /// A paste arrives as one string. These are its lines that are still to run.
    pasted: VecDeque<String>,
}

impl Prompt {
    pub fn open(style: Style) -> rustyline::Result<Prompt> {
        let config = Config::builder()
            .completion_type(CompletionType::List)
            .color_mode(if style.color { ColorMode::Forced } else { ColorMode::Disabled })
            .max_history_size(1000)?;
        let mut editor = Editor::with_config(config.build())?;
        editor.set_helper(Some(PromptHelper { color: style.color }));
        let history = folders::history_file().unwrap_or_default();
        if editor.load_history(&history).is_err_and(|error| is_not_utf8(&error)) {
            // Nothing can be added to a damaged file. Set it aside, and keep what could be read.
            let mut names = (1..).map(|number| history.with_extension(format!("damaged-{number}")));
            let unused = names.find(|name| !name.exists()).unwrap_or_default();
            if fs::rename(&history, unused).is_ok() {
                let _ = editor.save_history(&history);
            }
        }
        Ok(Prompt { editor, history, pasted: VecDeque::new() })
    }
}

impl Input for Prompt {
    fn read_line(&mut self, prompt: &str) -> CommandResult<Option<String>> {
        if self.pasted.is_empty() {
            // Escape codes must not be in the text whose width is measured, so it comes as a pair.
            match self.editor.readline(&(prompt, &Tone::Strong.paint(prompt).to_string())) {
                Ok(text) => self.pasted = text.lines().map(String::from).collect(),
                Err(ReadlineError::Eof) => return Ok(None),
                Err(ReadlineError::Interrupted) => return Err(CommandError::Interrupted),
                Err(error) if is_not_utf8(&error) => return Err(message!(repl_not_utf8).into()),
                Err(error) => return Err(CommandError::Input(io::Error::other(error))),
            }
        }
        // An earlier Ctrl-C was meant for an earlier command.
        signals::clear_interrupt();
        Ok(Some(self.pasted.pop_front().unwrap_or_default()))
    }

    /// Appending keeps the lines of other REPLs that are running.
    fn remember(&mut self, line: &str) {
        if let Ok(true) = self.editor.add_history_entry(line.trim()) {
            let _ = self.editor.append_history(&self.history);
        }
    }

    fn forget_pasted(&mut self) {
        self.pasted.clear();
    }
}

fn is_not_utf8(error: &ReadlineError) -> bool {
    matches!(error, ReadlineError::Io(error) if error.kind() == io::ErrorKind::InvalidData)
}
