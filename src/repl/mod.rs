//! The three ways in: a prompt, a script, or one command. All end in `commands::run`.

mod args;
mod commands;
mod complete;
mod error;
mod flags;
mod pager;
mod paths;
mod progress;
mod prompt;
mod screen;
mod script;
mod session;

use std::io::{self, Write};
use std::process::ExitCode;

use crate::message::keys;
use crate::platform::signals;
use crate::text::style::Tone;
use crate::tutor::default_language;
use error::{CommandError, CommandResult};
use flags::Flags;
use prompt::Prompt;
use screen::Screen;
use script::Script;
use session::{Input, Session};

const TITLE: &str = concat!("arraycade ", env!("CARGO_PKG_VERSION"));

/// Runs the program.
pub fn main() -> ExitCode {
    default_language().select();
    let mut flags = Flags::default();
    let parsed = flags.parse();
    let mut screen = Screen::new(flags.color);
    if let Err(why) = parsed {
        screen.error(why);
        return ExitCode::FAILURE;
    }
    let wants_prompt = flags.command.is_empty() && screen.has_keyboard && screen.is_terminal;
    let input: Box<dyn Input> = match wants_prompt.then(|| Prompt::open(screen.style())) {
        Some(Ok(prompt)) => Box::new(prompt),
        _ => Box::new(Script::new()),
    };
    let mut session = Session::new(screen, input, &flags);
    signals::catch(session.is_interactive());

    let mut status = ExitCode::SUCCESS;
    let result = if flags.version {
        session.screen.println(TITLE)
    } else if flags.command.is_empty() {
        read_commands(&mut session, &mut status)
    } else {
        commands::run_arguments(&mut session, &flags.command)
    };
    match result.and(session.screen.flush().map_err(CommandError::Output)) {
        Ok(()) | Err(CommandError::Quit) => status,
        // Whoever was reading has seen enough, as `head` has after its ten lines.
        Err(CommandError::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => status,
        Err(CommandError::Interrupted) => {
            drop(session);
            signals::exit_interrupted()
        }
        Err(error) => {
            session.screen.error(error);
            ExitCode::FAILURE
        }
    }
}

/// Runs lines until the input ends. A line of a script that fails sets `status`.
fn read_commands(session: &mut Session, status: &mut ExitCode) -> CommandResult {
    if session.is_interactive() {
        session.prepare();
        banner(&mut session.screen)?;
    }
    loop {
        if session.is_interactive() {
            session.screen.print("arraycade> ")?;
        }
        let result = match session.read_line() {
            Ok(None) => return Ok(()),
            Ok(Some(line)) => {
                session.input.remember(&line);
                commands::run_line(session, &line)
            }
            Err(CommandError::Interrupted) => session.screen.println(keys::repl_how_to_leave),
            Err(error) => Err(error),
        };
        match (result, session.input.line_number()) {
            // At the prompt, the failure is on the screen already.
            (Ok(()), _) | (Err(CommandError::Failed(_)), None) => {}
            (Err(CommandError::Interrupted), None) => {
                session.input.forget_pasted();
                session.screen.println(format!("\n{}", keys::repl_stopped))?;
            }
            (Err(CommandError::Refused(problem)), None) => session.screen.error(problem),
            (Err(CommandError::Refused(problem) | CommandError::Failed(problem)), Some(line)) => {
                let style = session.screen.style();
                session.screen.error(style.fixed(message!(repl_on_line { line, problem })));
                *status = ExitCode::FAILURE;
            }
            (Err(error), _) => return Err(error),
        }
    }
}

fn banner(screen: &mut Screen) -> CommandResult {
    screen.println(message!(banner_title { title: screen.paint(TITLE, Tone::Strong) }))?;
    for (command, purpose) in [
        ("new vs textbook", keys::banner_play),
        ("spiral 5", keys::banner_spiral),
        ("lesson", keys::banner_lesson),
        ("help", keys::banner_help),
    ] {
        let command = screen.paint(format!("{command:<17}"), Tone::Code);
        screen.println(format!("  {command}{purpose}"))?;
    }
    Ok(())
}
