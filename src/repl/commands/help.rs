//! `help`.

use std::io::Write;

use super::prelude::*;
use crate::course::syllabus;
use crate::repl::manual::About;
use crate::repl::screen::Screen;
use crate::text::markdown::render;
use crate::text::style::{Tone, wrap};

const CALLS: &str = "\
Usage: arraycade [FLAGS]            the prompt; a script, if one is piped in
       arraycade [FLAGS] COMMAND    one command
Flags: --seed N, --color auto|always|never, --help, --version";

pub fn help(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    let wants_all = args.take("all");
    let command = args.next().map(|word| session.manual.look_up(&word)).transpose()?;
    args.end()?;
    let is_interactive = session.is_interactive();
    let screen = &mut session.screen;
    if let Some(command) = command {
        return explain(screen, command);
    }
    if !is_interactive {
        writeln!(screen, "{CALLS}\n")?;
    }
    let is_explained = |command: &&&About| wants_all || command.is_basic;
    let mut others = String::new();
    for group in session.manual.0.chunk_by(|a, b| a.group == b.group) {
        if wants_all {
            writeln!(screen, "{}", screen.paint(group[0].group, Tone::Strong))?;
        }
        for command in group.iter().filter(is_explained) {
            let name = screen.paint(&format!("{:<11}", command.name), Tone::Code);
            writeln!(screen, "  {name}{}", command.summary)?;
        }
        let names = Vec::from_iter(
            group.iter().filter(|command| !is_explained(command)).map(|command| command.name),
        );
        if !names.is_empty() {
            let label = format!("  {:<13}", group[0].group);
            others +=
                &(wrap(&names.join(", "), screen.style().width(), &label, &" ".repeat(15)) + "\n");
        }
    }
    if !wants_all {
        write!(screen, "\n{}\n{others}", screen.paint("More commands", Tone::Strong))?;
    }
    Ok(writeln!(
        screen,
        "\n`help COMMAND` gives its arguments and examples, and `help all` lists each one."
    )?)
}

fn explain(screen: &mut Screen, command: &About) -> CommandResult {
    let call = format!("{} {}", command.name, command.usage);
    writeln!(screen, "{}\n", screen.paint(call.trim_end(), Tone::Strong))?;
    let (first, rest) = command.summary.split_at(1);
    let text =
        render(screen.style(), &format!("{}{rest}. {}", first.to_uppercase(), command.details));
    writeln!(screen, "{text}\nExamples")?;
    for example in command.examples {
        writeln!(screen, "  {}", screen.paint(example, Tone::Code))?;
    }
    writeln!(screen, "\nBehind it")?;
    for step in command.steps.iter().filter_map(|id| syllabus::find(id)) {
        writeln!(screen, "  {:<20}{}", format!("step {step}"), step.model_file())?;
    }
    if ["solve", "review", "gomocup"].contains(&command.file) {
        writeln!(screen, "  {:<20}src/engine/", "the engine")?;
    }
    Ok(writeln!(screen, "  {:<20}src/repl/commands/{}.rs", "the command", command.file)?)
}
