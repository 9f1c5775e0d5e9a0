//! The pages of `help`.

use super::command::{Command, Group};
use super::prelude::*;
use crate::message;
use crate::text::markdown::render;

/// Gives a line to each of the basic commands and only names the others, unless `wants_all`.
pub fn list(session: &mut Session, groups: &[Group], wants_all: bool) -> CommandResult {
    if !session.is_interactive() {
        session.screen.println(format!("{}\n", keys::help_calls))?;
    }
    let screen = &mut session.screen;
    let mut more = screen.paint(keys::help_more, Tone::Strong);
    for (heading, commands) in groups {
        if wants_all {
            screen.println(screen.paint(heading, Tone::Strong))?;
        }
        let mut others = Vec::new();
        for command in *commands {
            if wants_all || command.is_basic {
                let name = screen.paint(format!("{:<11}", command.name), Tone::Code);
                screen.println(format!("  {name}{}", text(command, "summary")))?;
            } else {
                others.push(command.name);
            }
        }
        more += "\n";
        more +=
            &screen.style().wrap(others.join(", "), &format!("  {heading:<13}"), &" ".repeat(15));
    }
    if !wants_all {
        screen.println(format!("\n{more}"))?;
    }
    screen.println(format!("\n{}", keys::help_footer))
}

pub fn explain(screen: &mut Screen, command: &Command) -> CommandResult {
    let call = format!("{} {}", command.name, command.usage);
    let call = screen.paint(call.trim_end(), Tone::Strong);
    let details = render(screen.style(), text(command, "details"));
    screen.println(format!("{call}\n\n{details}\n{}", keys::help_examples))?;
    for example in command.examples {
        screen.println(format!("  {}", screen.paint(example, Tone::Code)))?;
    }
    screen.println(format!("\n{}", keys::help_sources))?;
    for step in command.steps.iter().filter_map(|id| syllabus::find(id)) {
        screen.println(format!("  {:<20}{}", message!(help_step { step }), step.model_file()))?;
    }
    if command.uses_engine {
        screen.println(format!("  {:<20}src/engine/", keys::help_engine))?;
    }
    screen.println(format!("  {:<20}src/repl/commands/{}.rs", keys::help_command, command.file))
}

fn text(command: &Command, part: &str) -> &'static str {
    message::entry(&format!("help.{}.{part}", command.name)).unwrap_or_default()
}
