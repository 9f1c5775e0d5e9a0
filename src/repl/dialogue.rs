//! Gives the REPL's input and screen to a program that asks its own questions.

use std::cell::RefCell;
use std::io::{self, BufRead, BufReader, Cursor, IsTerminal, Read, Write};

use super::args::{fold, uncommented, without_punctuation};
use super::error::{CommandError, CommandResult};
use super::session::Session;

pub struct Dialogue<'a> {
    session: &'a mut Session,
    /// Text since the last line end. If a read comes next, this is its prompt.
    question: String,
}

impl Dialogue<'_> {
    pub fn new(session: &mut Session) -> Dialogue<'_> {
        Dialogue { session, question: String::new() }
    }

    pub fn say(&mut self, text: &str) -> io::Result<()> {
        self.question += text;
        let complete = self.question.rfind('\n').map_or(0, |end| end + 1);
        write!(self.session.screen, "{}", self.question.drain(..complete).as_str())
    }

    /// Ends a line that was left open.
    pub fn finish(&mut self) -> io::Result<()> {
        if self.question.is_empty() { Ok(()) } else { self.say("\n") }
    }

    /// The next answer with its line end. It is empty at the end of the input, and for `quit`.
    pub fn ask(&mut self) -> CommandResult<String> {
        let question = std::mem::take(&mut self.question);
        let session = &mut *self.session;
        if !session.is_interactive() {
            write!(session.screen, "{question}")?;
        }
        let is_script = !io::stdin().is_terminal();
        let answer = loop {
            match session.read_line(&question)? {
                Some(line) if is_script && uncommented(&line).is_empty() => {}
                line => {
                    break line.map(|line| {
                        without_punctuation(&fold(uncommented(&line))).trim().to_string()
                    });
                }
            }
        };
        // A terminal echoes what is typed. Do the same, so that a script's transcript reads alike.
        if is_script || (answer.is_none() && !session.is_interactive()) {
            writeln!(
                session.screen,
                "{}",
                crate::text::report::sanitize(answer.as_deref().unwrap_or_default(), 1)
            )?;
        }
        Ok(answer
            .filter(|answer| answer != "quit" && answer != "exit")
            .map_or(String::new(), |answer| answer + "\n"))
    }
}

/// Runs one of the chapters' programs.
pub fn run(
    session: &mut Session,
    program: impl FnOnce(&mut Box<dyn BufRead + '_>, &mut Box<dyn Write + '_>) -> io::Result<()>,
) -> CommandResult {
    let dialogue = RefCell::new(Dialogue::new(session));
    let mut stop = None;
    let answers = Answers { dialogue: &dialogue, unread: Cursor::default(), stop: &mut stop };
    let result = program(
        &mut (Box::new(BufReader::new(answers)) as _),
        &mut (Box::new(Questions(&dialogue)) as _),
    );
    dialogue.into_inner().finish()?;
    stop.map_or(result.map_err(CommandError::from), Err)
}

struct Questions<'a, 'b>(&'a RefCell<Dialogue<'b>>);

impl Write for Questions<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().say(&String::from_utf8_lossy(bytes))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Answers<'a, 'b> {
    dialogue: &'a RefCell<Dialogue<'b>>,
    unread: Cursor<String>,
    /// Why no more could be read. The program just sees its input end.
    stop: &'a mut Option<CommandError>,
}

impl Read for Answers<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.fill_buf()?.is_empty() {
            match self.dialogue.borrow_mut().ask() {
                Ok(line) => self.unread = Cursor::new(line),
                Err(stop) => *self.stop = Some(stop),
            }
        }
        self.unread.read(buffer)
    }
}
