//! All of the engine's words. Cells are shown by their numbers from 1, row by row.

use std::fmt::{Display, Formatter, Result};

use super::choice::{Found, Opinion, Reason, Step};
use super::level::Level;
use super::value::Value;

/// How many cells a step names before it only counts them.
const NAMED: usize = 6;

impl Display for Value {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.pad(match self {
            Value::Loss => "loss",
            Value::Draw => "draw",
            Value::Win => "win",
        })
    }
}

impl Level {
    /// One lower-case word.
    pub fn name(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
        }
    }
}

impl Display for Reason {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match *self {
            Reason::WinsAtOnce => write!(f, "wins at once"),
            Reason::Blocks => write!(f, "blocks a win"),
            Reason::BlocksInVain => write!(f, "blocks a win, but cannot block them all"),
            Reason::WinsIn(moves) => write!(f, "forces a win in {moves} moves"),
            Reason::WinsWithin(moves) => write!(f, "forces a win within {moves} moves"),
            Reason::KeepsWin => write!(f, "keeps a proved win"),
            Reason::KeepsDraw => write!(f, "keeps a proved draw"),
            Reason::Loses => write!(f, "delays a proved loss"),
            Reason::LosesIn(moves) => write!(f, "delays a proved loss in {moves} moves"),
            Reason::LosesWithin(moves) => write!(f, "delays a proved loss within {moves} moves"),
            Reason::OnlyMove => write!(f, "is the only move not proved to lose"),
            Reason::LooksBest(depth) => write!(f, "looks best {}, unproved", ahead(depth)),
            Reason::Unsearched => write!(f, "lies on the best lines, unsearched"),
        }
    }
}

impl Display for Step {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Step::Wins(cells) => write!(f, "wins at once: {}", named(cells)),
            Step::Blocks(cells) => write!(f, "wins to block: {}", named(cells)),
            Step::NoLiveLines => write!(f, "live lines: none for either side"),
            Step::OwnThreats(found) => write!(f, "own win by threats: {found}"),
            Step::QuickestWin(found) => write!(f, "quickest win, by the exact solver: {found}"),
            Step::TooBigToSolve => write!(f, "exact solver: skipped, as the board is too big"),
            Step::Solved(Some(value)) => write!(f, "exact solver: the position is a {value}"),
            Step::Solved(None) => {
                write!(f, "exact solver: no proof within its share of the budget")
            }
            Step::WinningMove(cell) => write!(f, "a move that wins in the end: {}", one(*cell)),
            Step::DrawingMove(cell) => write!(f, "a move that keeps the draw: {}", one(*cell)),
            Step::SlowestLoss(cell) => write!(f, "slowest loss found: {}", one(*cell)),
            Step::EnemyThreats(found) => {
                write!(f, "opponent's win by threats, if ignored: {found}")
            }
            Step::LastToFall(cells) => {
                write!(f, "every move loses; the last to fall: {}", named(cells))
            }
            Step::Survivors(cells) => write!(f, "moves not proved to lose: {}", named(cells)),
            Step::NoDepth => write!(f, "alpha-beta: no depth finished within the budget"),
            Step::Searched { candidates, depth } => {
                write!(f, "alpha-beta: {candidates} candidates, {}", ahead(*depth))
            }
            Step::Candidate(cell, opinion) => write!(f, "  {}: {opinion}", one(*cell)),
        }
    }
}

impl Display for Found {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match *self {
            Found::Win { cell, moves } => write!(f, "{moves} moves, starting on {}", one(cell)),
            Found::Nothing => write!(f, "none found"),
            Found::OutOfBudget => write!(f, "none found within its share of the budget"),
        }
    }
}

impl Display for Opinion {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Opinion::Wins => write!(f, "seems to win"),
            Opinion::Loses => write!(f, "seems to lose"),
            Opinion::NoBetter => write!(f, "no better (cut)"),
            Opinion::Score(score) => write!(f, "score {score}"),
            Opinion::AtMost(score) => write!(f, "at most {score} (cut)"),
        }
    }
}

fn ahead(depth: u32) -> String {
    format!("{depth} move{} ahead", if depth == 1 { "" } else { "s" })
}

fn one(cell: usize) -> String {
    named(&[cell])
}

/// Such as "cells 3, 5, 8".
fn named(cells: &[usize]) -> String {
    let numbers = cells.iter().take(NAMED).map(|cell| (cell + 1).to_string());
    let numbers = numbers.collect::<Vec<_>>().join(", ");
    match cells.len() {
        0 => "none".into(),
        1 => format!("cell {numbers}"),
        2..=NAMED => format!("cells {numbers}"),
        count => format!("cells {numbers} and {} more", count - NAMED),
    }
}
