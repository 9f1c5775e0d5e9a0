//! Gives the REPL's input and screen to a program that asks its own questions.

use std::cell::RefCell;
use std::io::{self, BufReader, IsTerminal, Read, Write};

use super::args::{normalize, strip_comment, without_punctuation};
use super::error::{CommandError, CommandResult};
use super::session::{MAX_LINE_LENGTH, Session};
use crate::text::report::sanitize;

pub struct Dialogue<'a> {
    session: &'a mut Session,
    /// Text since the last line end. If a read comes next, this is its prompt.
    question: String,
    /// Why a [`DialoguePort`] could read no more. Its program just sees the input end.
    error: Option<CommandError>,
}

impl Dialogue<'_> {
    pub fn new(session: &mut Session) -> Dialogue<'_> {
        Dialogue { session, question: String::new(), error: None }
    }

    pub fn say(&mut self, text: &str) -> io::Result<()> {
        self.question += text;
        let complete = self.question.rfind('\n').map_or(0, |end| end + 1);
        write!(self.session.screen, "{}", self.question.drain(..complete).as_str())
    }

    /// Ends a line that was left open.
    pub fn finish(mut self) -> CommandResult {
        if !self.question.is_empty() {
            self.say("\n")?;
        }
        self.error.map_or(Ok(()), Err)
    }

    /// The next answer with its line end. It is empty at the end of the input, and for `quit`.
    pub fn ask(&mut self) -> CommandResult<String> {
        let question = std::mem::take(&mut self.question);
        let session = &mut *self.session;
        if !session.is_interactive() {
            session.screen.print(&question)?;
        }
        let is_script = !io::stdin().is_terminal();
        let mut line = session.read_line(&question)?;
        while is_script && line.as_deref().map(strip_comment) == Some("") {
            line = session.read_line(&question)?;
        }
        let answer =
            without_punctuation(&normalize(strip_comment(line.as_deref().unwrap_or_default())));
        // A terminal echoes what is typed. Do the same, so that a script's transcript reads alike.
        if is_script || (line.is_none() && !session.is_interactive()) {
            session.screen.println(sanitize(answer.trim(), 1))?;
        }
        Ok(match (line, answer.trim()) {
            (None, _) | (_, "quit" | "exit") => String::new(),
            (_, answer) => format!("{answer}\n"),
        })
    }
}

/// Runs one of the chapters' programs.
pub fn run(
    session: &mut Session,
    program: impl FnOnce(&mut BufReader<DialoguePort>, &mut DialoguePort) -> io::Result<()>,
) -> CommandResult {
    let dialogue = RefCell::new(Dialogue::new(session));
    // Each read brings a whole answer, which may have grown by being put in lower case.
    let mut input = BufReader::with_capacity(2 * MAX_LINE_LENGTH, DialoguePort(&dialogue));
    let result = program(&mut input, &mut DialoguePort(&dialogue));
    dialogue.into_inner().finish()?;
    Ok(result?)
}

/// A dialogue as a program's input or output.
pub struct DialoguePort<'a, 'b>(&'a RefCell<Dialogue<'b>>);

impl Write for DialoguePort<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().say(&String::from_utf8_lossy(bytes))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Read for DialoguePort<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut dialogue = self.0.borrow_mut();
        let answer = dialogue.ask().map_err(|error| dialogue.error = Some(error));
        answer.unwrap_or_default().as_bytes().read(buffer)
    }
}
