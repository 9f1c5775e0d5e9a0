//! From a line to a command. `table` lists the commands. Each of the other files reads a
//! command's arguments, calls the library, and shows the result.

mod arena;
mod arguments;
mod audit;
mod best;
mod check;
mod classic;
pub mod command;
mod edit;
mod export;
mod gomocup;
mod grade;
mod help;
mod init;
mod lesson;
mod loose_file;
mod play;
mod prelude;
mod quiz;
mod record;
mod review;
mod solve;
mod spiral;
pub mod table;
mod tournament;
mod trace;
mod train;
mod trial;
mod watch;

use super::args::{self, normalize};
use super::paths;
use super::progress::check_interrupt;
use crate::tutor::choose_language;
use command::{Command, Syntax};
use prelude::*;

/// Runs a line from the prompt or from a script.
pub fn run_line(session: &mut Session, line: &str) -> CommandResult {
    check_interrupt()?;
    let line = args::strip_comment(line);
    refuse_if(line.contains([char::REPLACEMENT_CHARACTER, '\0']), message!(repl_not_text))?;
    let (name, rest) = match normalize(line).chars().next() {
        None => return Ok(()),
        // Bare numbers are a move.
        Some('0'..='9' | '(') => ("place", line),
        Some(_) => line.split_once(char::is_whitespace).unwrap_or((line, "")),
    };
    let command = table::find(name)?;
    let mut words = paths::split(rest);
    if command.syntax_for(&words) == Syntax::Verbatim {
        words = args::to_half_width(rest).split_whitespace().map(String::from).collect();
    }
    run(session, command, words)
}

/// Runs the program's own arguments. The shell has split the paths already.
pub fn run_arguments(session: &mut Session, words: &[String]) -> CommandResult {
    match table::find(&words[0]) {
        Ok(command) if command.syntax_for(&words[1..]) != Syntax::Verbatim => {
            run(session, command, words[1..].to_vec())
        }
        _ => run_line(session, &words.join(" ")),
    }
}

/// If the command is refused or interrupted, the state is put back.
fn run(session: &mut Session, command: &Command, mut words: Vec<String>) -> CommandResult {
    if command.syntax_for(&words) == Syntax::Words {
        words = paths::normalize_words(&words);
    }
    let mut args = CommandArgs::new(words, table::keywords(command));
    if let Some(name) = args.flag("--lang") {
        session.language = Some(choose_language(&normalize(&name))?);
    }
    if command.is_paged {
        session.screen.hold();
    }
    let before = session.state.clone();
    let result = (command.run)(session, &mut args);
    let result = result.and(session.screen.release());
    if let Err(CommandError::Refused(_) | CommandError::Usage(_) | CommandError::Interrupted) =
        result
    {
        session.state = before;
    }
    let Err(CommandError::Usage(problem)) = result else { return result };
    let Command { name, usage, examples, .. } = command;
    Err(match *usage {
        "" => message!(repl_type_alone { problem, name }).into(),
        _ => message!(repl_type_usage { problem, name, usage, example: examples[0] }).into(),
    })
}
