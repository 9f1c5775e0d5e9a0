//! Why a move was chosen, or why none was.

use std::fmt;

use super::report::{Words, crash, printed, sanitize, thousands};
use super::review;
use super::style::Style;
use crate::course::judge::{Finding, Report};
use crate::course::mentor::Review;
use crate::play::player::{BadMove, Error};
use crate::play::strategy::{Forecast, Reason, Rule};

pub const NO_COURSE: &str = "this is not a course folder; go into yours, or make one with `arraycade \
     init my-course` and go into that";

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Rule::Centre => "takes the centre first",
            Rule::Win => "wins at once",
            Rule::Block => "blocks a win",
            Rule::CornerOrEdge => "takes the first free corner or edge",
            Rule::Fork => "makes a fork",
            Rule::Safe => "takes a cell that allows no fork",
            Rule::Any => "cannot stop a fork, and takes any cell",
        })
    }
}

impl fmt::Display for Forecast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Forecast::Draws => f.pad("draws against best play"),
            Forecast::Wins(1) => f.pad("wins at once"),
            Forecast::Wins(moves) => write!(f, "forces a win in {moves} moves"),
            Forecast::Loses => f.pad("loses against best play"),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Reason::Chance(1) => f.pad("takes the only free cell"),
            Reason::Chance(free) => write!(f, "picks one of {free} free cells by chance"),
            Reason::Rule(rule) => rule.fmt(f),
            Reason::RuleInstead { rule, better, cell } => {
                let what = if *better == Rule::Win { "win" } else { "block" };
                write!(f, "{rule}, as the book does, and passes over a {what} at {cell}")
            }
            Reason::Search(forecast) => forecast.fmt(f),
            Reason::LiveLines => f.pad("takes the cell with the fullest live lines"),
            Reason::Beads(beads, index) => {
                let [own, all] =
                    [beads[*index], beads.iter().sum()].map(|count| thousands(count.into()));
                write!(f, "picks a bead; this cell has {own} of {all}")
            }
            Reason::Engine(choice) => choice.reason.fmt(f),
            Reason::Learner(function) => write!(f, "your `{function}` chose it"),
        }
    }
}

/// Why a player made no move, and what to do.
pub fn refusal(error: Error) -> String {
    match error {
        Error::OnlyClassic(player) => {
            format!("`{player}` plays only on 3x3; here, use `engine`, `champion` or `random`")
        }
        Error::NoCourse => NO_COURSE.to_string(),
        Error::NoChooser(first) => format!(
            "you have not started a move chooser for this board yet; `lesson {}` is the first",
            first.map_or("", |step| step.id)
        ),
        Error::CannotRun(step, _, finding) if matches!(*finding, Finding::NotStarted) => {
            format!("you have not started {step} yet; read `lesson {}`", step.id)
        }
        Error::CannotRun(step, source, finding) => {
            let lines =
                review::lines(step, &source, &Review::bare(step, &source, Report::from(*finding)));
            format!("your {step} cannot run: {}", Style::PLAIN.render(&lines).trim_end())
        }
        Error::NoMove(bad) => {
            let BadMove { step, function, source, args, answer } = *bad;
            let fault = match &answer.result {
                Err(why) => crash(why, &source),
                Ok(value) => {
                    format!(
                        "returned {}, which is not a free cell",
                        sanitize(&Words::of(step).show(value), 1)
                    )
                }
            };
            format!(
                "your `{function}` ({id}) made no move, so the game is as it was. Your code:\n\
                 {fault}\n{}See it yourself:  try {id} {args}",
                printed(&answer.printed),
                id = step.id
            )
        }
        Error::GameOver => "there is no move to make; type `new`".to_string(),
        Error::Judge(error) => error.to_string(),
    }
}
