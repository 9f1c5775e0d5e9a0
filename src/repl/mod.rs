//! The three ways in: a prompt, a script, or one command. All end in `Command::run`.

mod args;
mod commands;
mod complete;
mod dialogue;
mod error;
mod flags;
mod manual;
mod pager;
mod paths;
mod progress;
mod prompt;
mod screen;
mod script;
mod session;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use crate::platform::terminal;
use crate::text::style::Tone;
use error::{CommandError, CommandResult};
use flags::Flags;
use session::{Input, Session};

/// Runs the program.
pub fn main() -> ExitCode {
    let flags = match Flags::parse(lexopt::Parser::from_env()) {
        Ok(flags) => flags,
        Err(why) => {
            let _ = writeln!(io::stderr(), "error: {why}");
            return ExitCode::FAILURE;
        }
    };
    let wants_prompt =
        flags.command.is_empty() && io::stdin().is_terminal() && io::stdout().is_terminal();
    terminal::restore_when_killed();
    let mut session = Session::new(&flags, commands::manual(), wants_prompt);
    progress::catch_ctrl_c(session.is_interactive());

    let mut failed = false;
    let result = if flags.version {
        writeln!(session.screen, "arraycade {}", env!("CARGO_PKG_VERSION"))
            .map_err(CommandError::from)
    } else if flags.command.is_empty() {
        read_commands(&mut session, &mut failed)
    } else {
        commands::run_arguments(&mut session, &flags.command)
    };
    match result.and(session.screen.flush().map_err(CommandError::from)) {
        Ok(()) | Err(CommandError::Quit) => {}
        // Whoever was reading has seen enough, as `head` has after its ten lines.
        Err(CommandError::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {}
        Err(CommandError::Interrupted) => return ExitCode::from(130),
        Err(stop) => {
            session.screen.error(&stop.to_string());
            failed = true;
        }
    }
    ExitCode::from(u8::from(failed))
}

/// Runs lines until the input ends. `failed` is set by a line of a script that fails.
fn read_commands(session: &mut Session, failed: &mut bool) -> CommandResult {
    if session.is_interactive() {
        banner(session)?;
    }
    loop {
        let result = match session.read_line("arraycade> ") {
            Ok(None) => return Ok(()),
            Ok(Some(line)) => {
                if let Input::Prompt(prompt) = &mut session.input {
                    prompt.remember(&line);
                }
                commands::run_line(session, &line)
            }
            Err(CommandError::Interrupted) if session.is_interactive() => {
                writeln!(session.screen, "To leave, type `quit` or press Ctrl-D.")
                    .map_err(CommandError::from)
            }
            Err(stop) => Err(stop),
        };
        match (result.and(session.screen.flush().map_err(CommandError::from)), &mut session.input) {
            (Ok(()), _) | (Err(CommandError::Failed(_)), Input::Prompt(_)) => {}
            (Err(CommandError::Interrupted), Input::Prompt(prompt)) => {
                prompt.forget_pasted();
                writeln!(session.screen, "\nStopped.")?;
            }
            (Err(CommandError::Refused(why) | CommandError::Usage(why)), Input::Prompt(_)) => {
                session.screen.error(&why)
            }
            (
                Err(
                    CommandError::Refused(why)
                    | CommandError::Usage(why)
                    | CommandError::Failed(why),
                ),
                Input::Script(script),
            ) => {
                session.screen.error(&format!("line {}: {why}", script.line_number()));
                *failed = true;
            }
            (Err(stop), _) => return Err(stop),
        }
    }
}

fn banner(session: &mut Session) -> io::Result<()> {
    let screen = &mut session.screen;
    let title = screen.paint(concat!("arraycade ", env!("CARGO_PKG_VERSION")), Tone::Strong);
    writeln!(screen, "{title}: learn Rust on tic-tac-toe and number spirals")?;
    for (command, what) in [
        ("new vs textbook", "play the computer"),
        ("spiral 5", "print a spiral"),
        ("lesson", "start the course, or go on with it"),
        ("help", "list every command; Tab completes, and `quit` leaves"),
    ] {
        let command = screen.paint(&format!("{command:<17}"), Tone::Code);
        writeln!(screen, "  {command}{what}")?;
    }
    Ok(())
}
