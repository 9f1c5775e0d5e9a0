//! From a line to a command. `table.rs` lists the commands, and the other files carry them out.

mod arena;
mod audit;
mod check;
mod classic;
mod grade;
mod help;
mod init;
mod lesson;
mod play;
mod solve;
mod spiral;
mod table;
mod trace;
mod trial;
mod watch;

use crate::course::STEPS;

use super::player::Player;
use super::progress::{carry_on, forget_ctrl_c};
use super::session::{Session, Stop};
use super::words::{self, Words, did_you_mean, fold, quoted};
use table::COMMANDS;

/// One row of the table that drives parsing, help and completion.
pub struct Command {
    pub name: &'static str,
    /// The arguments. Completion offers its lower-case words, and knows `STEP`, `STRATEGY`,
    /// `COMMAND` and `DIR`.
    pub usage: &'static str,
    group: &'static str,
    summary: &'static str,
    details: &'static str,
    examples: &'static [&'static str],
    /// The ids of the steps whose modules do the work.
    steps: &'static [&'static str],
    /// The file in this folder.
    file: &'static str,
    run: fn(&mut Session, &mut Words) -> Result<(), Stop>,
}

pub fn names() -> Vec<String> {
    COMMANDS.iter().map(|command| command.name.to_string()).collect()
}

impl Command {
    pub fn find(word: &str) -> Option<&'static Command> {
        let word = fold(word);
        let name = match &*word {
            "exit" => "quit",
            "analyse" => "analyze",
            "?" => "help",
            name => name,
        };
        COMMANDS.iter().find(|command| command.name == name)
    }

    /// The same, with an error for an unknown word.
    fn named(word: &str) -> Result<&'static Command, Stop> {
        Command::find(word).ok_or_else(|| {
            let guess = Some(did_you_mean(&fold(word), &names())).filter(|guess| !guess.is_empty());
            format!(
                "there is no command {}{}",
                quoted(word),
                guess.unwrap_or("; `help` lists them".to_string())
            )
            .into()
        })
    }

    pub fn takes_folders(&self) -> bool {
        self.usage.contains("DIR")
    }

    /// The fixed words that may follow the name.
    pub fn arguments(&self) -> Vec<String> {
        let mut arguments = Vec::new();
        for word in self.usage.split([' ', '[', ']', '|']) {
            match word {
                "STEP" => arguments
                    .extend(STEPS.iter().flat_map(|step| [step.id, step.name]).map(String::from)),
                "STRATEGY" | "A" => arguments.extend(Player::names()),
                "COMMAND" => arguments.extend(names()),
                _ if word.starts_with(|first: char| first.is_lowercase() || first == '-') => {
                    arguments.push(word.to_string())
                }
                _ => {}
            }
        }
        arguments
    }

    /// Runs the command. If it is refused or interrupted, the state is put back.
    fn run(&self, session: &mut Session, arguments: Vec<String>) -> Result<(), Stop> {
        let before = session.state.clone();
        let result = (self.run)(session, &mut Words::new(arguments, self.arguments()));
        if let Err(Stop::Refused(_) | Stop::Usage(_) | Stop::Interrupted) = result {
            session.state = before;
        }
        result.map_err(|stop| match stop {
            Stop::Usage(why) if self.usage.is_empty() => {
                Stop::Refused(format!("{why}\nType `{}` alone.", self.name))
            }
            Stop::Usage(why) => Stop::Refused(format!(
                "{why}\nType `{} {}`, as in `{}`.",
                self.name, self.usage, self.examples[0]
            )),
            other => other,
        })
    }
}

/// Runs a line from the prompt or from a script.
pub fn run_line(session: &mut Session, line: &str) -> Result<(), Stop> {
    // At the prompt, an earlier Ctrl-C was meant for an earlier command. In a script it ends all.
    if session.is_interactive() {
        forget_ctrl_c();
    }
    carry_on()?;
    let line = words::uncommented(line);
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
    let command = Command::named(name)?;
    let arguments = match command.name {
        _ if command.takes_folders() => words::split_folders(rest),
        // In a scripted game, a comma joins the numbers of one line.
        "try" => fold(rest).split_whitespace().map(String::from).collect(),
        _ => Words::split(&words::without_punctuation(&fold(rest))),
    };
    command.run(session, arguments)
}

/// Runs the program's own arguments. The shell has split the folder names already.
pub fn run_arguments(session: &mut Session, arguments: &[String]) -> Result<(), Stop> {
    match Command::find(&arguments[0]).filter(|command| command.takes_folders()) {
        Some(command) => command.run(session, arguments[1..].to_vec()),
        None => run_line(session, &arguments.join(" ")),
    }
}
