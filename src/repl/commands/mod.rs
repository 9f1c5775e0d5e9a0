//! From a line to a command. `table/` lists the commands. Each of the other files reads a
//! command's arguments, calls the library, and shows the result.

mod arena;
mod arguments;
mod audit;
mod best;
mod check;
mod classic;
mod edit;
mod export;
mod gomocup;
mod grade;
mod help;
mod init;
mod lesson;
mod play;
mod prelude;
mod record;
mod review;
mod solve;
mod spiral;
mod table;
mod trace;
mod train;
mod trial;
mod watch;

use super::args::{self, CommandArgs, fold};
use super::error::{CommandError, CommandResult};
use super::manual::{About, Manual, Syntax};
use super::paths;
use super::progress::{check_interrupt, clear_interrupt};
use super::session::Session;
use table::commands;

pub fn manual() -> Manual {
    Manual(commands().map(|(about, _)| about).collect())
}

/// Runs a line from the prompt or from a script.
pub fn run_line(session: &mut Session, line: &str) -> CommandResult {
    // At the prompt, an earlier Ctrl-C was meant for an earlier command. In a script it ends all.
    if session.is_interactive() {
        clear_interrupt();
    }
    check_interrupt()?;
    let line = args::uncommented(line);
    if line.contains(['\u{fffd}', '\0']) {
        return Err("this is not UTF-8 text; save the script as UTF-8, or as UTF-16 with its \
             byte-order mark"
            .into());
    }
    // Bare numbers are a move.
    let is_move = fold(line).starts_with(|first: char| first.is_ascii_digit() || first == '(');
    let (name, rest) = if is_move {
        ("place", line)
    } else {
        line.split_once(char::is_whitespace).unwrap_or((line, ""))
    };
    if fold(name).is_empty() && rest.is_empty() {
        return Ok(());
    }
    let about = session.manual.look_up(name)?;
    let arguments = match about.syntax {
        Syntax::Words => CommandArgs::split(&args::without_punctuation(&fold(rest))),
        Syntax::Verbatim => args::narrow(rest).split_whitespace().map(String::from).collect(),
        Syntax::Players => paths::fold_around(&paths::split(rest)),
        Syntax::Paths => paths::split(rest),
    };
    run(session, about, arguments)
}

/// Runs the program's own arguments. The shell has split the paths already.
pub fn run_arguments(session: &mut Session, arguments: &[String]) -> CommandResult {
    let rest = &arguments[1..];
    match session.manual.find(&arguments[0]).map(|about| (about, about.syntax)) {
        Some((about, Syntax::Paths)) => run(session, about, rest.to_vec()),
        Some((about, Syntax::Players)) => run(session, about, paths::fold_around(rest)),
        _ => run_line(session, &arguments.join(" ")),
    }
}

/// If the command is refused or interrupted, the state is put back.
fn run(session: &mut Session, about: &About, arguments: Vec<String>) -> CommandResult {
    let (_, command) =
        commands().find(|(row, _)| row.name == about.name).expect("a row of the table");
    let (before, known) = (session.state.clone(), session.manual.arguments(about));
    if about.pages {
        session.screen.hold();
    }
    let result = command(session, &mut CommandArgs::new(arguments, known));
    let result = result.and(session.screen.release().map_err(CommandError::from));
    if let Err(CommandError::Refused(_) | CommandError::Usage(_) | CommandError::Interrupted) =
        result
    {
        session.state = before;
    }
    let About { name, usage, examples, .. } = about;
    result.map_err(|stop| match stop {
        CommandError::Usage(why) if usage.is_empty() => {
            format!("{why}\nType `{name}` alone.").into()
        }
        CommandError::Usage(why) => {
            format!("{why}\nType `{name} {usage}`, as in `{}`.", examples[0]).into()
        }
        other => other,
    })
}
