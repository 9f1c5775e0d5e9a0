//! Why a move was chosen.

use std::fmt;

use super::report::thousands;
use crate::play::strategy::{Forecast, Reason, Rule};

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
            Reason::Code { function, is_own: true } => write!(f, "your `{function}` chose it"),
            Reason::Code { function, .. } => write!(f, "its `{function}` chose it"),
            Reason::Program => f.pad("the program chose it"),
        }
    }
}
