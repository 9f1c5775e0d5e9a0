//! The line editor and its history. No trouble with the history ever stops the program.

use std::collections::VecDeque;
use std::fs;
use std::io;
use std::path::PathBuf;

use etcetera::BaseStrategy;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{ColorMode, CompletionType, Config, Editor};

use super::args::{MAX_LINE_LENGTH, TOO_LONG};
use super::complete::Helper;
use super::error::{CommandError, CommandResult};
use crate::text::style::Tone;

pub struct Prompt {
    editor: Editor<Helper, FileHistory>,
    history: Option<PathBuf>,
    /// A paste arrives as one string. These are its lines that are still to run.
    pasted: VecDeque<String>,
}

impl Prompt {
    pub fn open(helper: Helper) -> Option<Prompt> {
        let config = Config::builder()
            .completion_type(CompletionType::List)
            .color_mode(if helper.color { ColorMode::Forced } else { ColorMode::Disabled })
            .max_history_size(1000)
            .ok()?;
        let mut editor = Editor::with_config(config.build()).ok()?;
        editor.set_helper(Some(helper));
        let history = history_file();
        if let Some(path) = &history
            && let Err(ReadlineError::Io(error)) = editor.load_history(path)
            && error.kind() == io::ErrorKind::InvalidData
        {
            // Nothing can be added to a damaged file. Set it aside, and keep what could be read.
            let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}")));
            if names.find(|name| !name.exists()).is_some_and(|name| fs::rename(path, name).is_ok())
            {
                let _ = editor.save_history(path);
            }
        }
        Some(Prompt { editor, history, pasted: VecDeque::new() })
    }

    pub fn read(&mut self, prompt: &str) -> CommandResult<Option<String>> {
        if self.pasted.is_empty() {
            // Escape codes must not be in the text whose width is measured, so it comes as a pair.
            let text = match self.editor.readline(&(prompt, &Tone::Strong.paint(prompt))) {
                Ok(text) => text,
                Err(ReadlineError::Eof) => return Ok(None),
                Err(ReadlineError::Interrupted) => return Err(CommandError::Interrupted),
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    return Err(
                        "that is not UTF-8; set the terminal to UTF-8, and type it again".into()
                    );
                }
                Err(error) => return Err(CommandError::Input(io::Error::other(error))),
            };
            self.pasted = text.lines().map(str::to_string).collect();
        }
        match self.pasted.pop_front().unwrap_or_default() {
            line if line.len() > MAX_LINE_LENGTH => Err(TOO_LONG.into()),
            line => Ok(Some(line)),
        }
    }

    /// Adds a command to the history. Appending keeps the lines of other REPLs that are running.
    pub fn remember(&mut self, line: &str) {
        if let (Ok(true), Some(path)) = (self.editor.add_history_entry(line.trim()), &self.history)
        {
            let _ = self.editor.append_history(path);
        }
    }

    pub fn forget_pasted(&mut self) {
        self.pasted.clear();
    }
}

fn history_file() -> Option<PathBuf> {
    let folders = etcetera::choose_base_strategy().ok()?;
    let folder = folders.state_dir().unwrap_or_else(|| folders.data_dir()).join("arraycade");
    let _ = fs::create_dir_all(&folder);
    Some(folder.join("history"))
}
