//! Why a player made no move, and what to do.

use std::fmt;

use super::mentor;
use super::report::{Wording, crash, printed, sanitize};
use super::style::Style;
use crate::course::judge::{Finding, MAX_OUTPUT, ReadError, Report};
use crate::course::mentor::Advice;
use crate::course::syllabus::Step;
use crate::play::brain::Fault;
use crate::play::error::{BadMove, PlayError};
use crate::play::player::{Player, chooser, choosers};

pub const NO_COURSE: &str = "this is not a course folder; go into yours, or make one with `arraycade \
     init my-course` and go into that";

pub fn refusal(error: PlayError) -> String {
    match error {
        PlayError::WrongBoard(player @ Player::Program(_)) => format!(
            "`{player}` cannot be told how many in a row win; leave K out, as in `new 15x15`"
        ),
        PlayError::WrongBoard(player) => {
            format!("`{player}` plays only on 3x3; here, use `engine`, `champion` or `random`")
        }
        PlayError::NoCourse => NO_COURSE.to_string(),
        PlayError::NoChooser(first) => format!(
            "you have not started a move chooser for this board yet; `lesson {}` is the first",
            first.map_or("", |step| step.id)
        ),
        PlayError::Unreadable(path, why) => format!(
            "cannot read {}: {}\nName a Rust file, as in `file:ada/ex4_7_champion.rs`.",
            sanitize(&path, 1),
            unreadable(why)
        ),
        PlayError::NotAChooser(player) => {
            let names = Vec::from_iter(choosers().filter_map(chooser).map(|(_, part)| part.name));
            format!(
                "`{player}` chooses no moves; name a file that has one of these functions:\n{}",
                names.join(", ")
            )
        }
        PlayError::CannotRun(_, step, _, finding) if matches!(*finding, Finding::NotStarted) => {
            format!("you have not started {step} yet; read `lesson {}`", step.id)
        }
        PlayError::CannotRun(player, step, source, finding) => {
            let lines =
                mentor::lines(step, &source, &Advice::bare(step, &source, Report::from(*finding)));
            let why = Style::PLAIN.render(&lines);
            match &player {
                Player::File(path) => {
                    format!("`{player}` cannot run as {step}: {}", at_path(&why, step, path))
                }
                _ => format!("your {step} cannot run: {}", why.trim_end()),
            }
        }
        PlayError::NoMove(bad) => bad_move(*bad),
        PlayError::Program(player, fault) => {
            let advice = match fault {
                Fault::CannotStart(_) => "Name a program, as in `exec:./pbrain-mine`.",
                Fault::RefusesBoard(_) => "Most programs play on `new 15x15` or `new 20x20`.",
                Fault::Hangs(_) => "It was stopped. If it is only slow, give it a longer `--time`.",
                _ => "It was stopped. `lesson 6.7` explains how a program must answer.",
            };
            format!("`{player}` made no move: {fault}\n{advice}")
        }
        PlayError::OtherRule(rule) => {
            format!(
                "rule {rule} is not played here; choose rule 0, where five or more in a row win"
            )
        }
        PlayError::GameOver => "there is no move to make; type `new`".to_string(),
        PlayError::Judge(error) => error.to_string(),
    }
}

/// What a chooser did in place of a move.
pub fn fault(BadMove { step, source, answer, .. }: &BadMove) -> String {
    match &answer.result {
        Err(why) => crash(why, source),
        Ok(value) => {
            let value = sanitize(&Wording::of(step).show(value), 1);
            format!("returned {value}, which is not a free cell")
        }
    }
}

fn bad_move(bad: BadMove) -> String {
    let (fault, BadMove { player, step, function, args, answer, .. }) = (fault(&bad), bad);
    match &player {
        Player::File(path) => format!(
            "`{player}` made no move, so the game is as it was. Its `{function}`:\n{}\n\
             Its author can see it with:  try {} {args}",
            at_path(&fault, step, path),
            step.id
        ),
        _ => format!(
            "your `{function}` ({id}) made no move, so the game is as it was. Your code:\n\
             {fault}\n{}See it yourself:  try {id} {args}",
            printed(&answer.printed),
            id = step.id
        ),
    }
}

/// Every answer is compiled under its exercise's name. This gives a file its own name back.
fn at_path(text: &str, step: &Step, path: &str) -> String {
    text.trim_end().replace(&step.file(), &sanitize(path, 1))
}

fn unreadable(why: ReadError) -> String {
    match why {
        ReadError::Missing => "there is no such file".to_string(),
        ReadError::Empty => "it is empty".to_string(),
        ReadError::TooLarge => "it is larger than 1 MiB".to_string(),
        ReadError::NotUtf8 { .. } => "it is not UTF-8 text".to_string(),
        ReadError::Outside(said) | ReadError::Other(said) => said,
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Fault::CannotStart(error) => write!(f, "it cannot be started: {error}"),
            Fault::RefusesBoard(line) => {
                write!(f, "it refused this board with `{}`", sanitize(line, 1))
            }
            Fault::Hangs(limit) => write!(f, "it gave no answer in {:.1} s", limit.as_secs_f64()),
            Fault::Ends(Some(status)) => write!(f, "it ended without an answer ({status})"),
            Fault::Ends(None) => f.pad("it closed its output without an answer"),
            Fault::Floods => write!(f, "it wrote over {} MiB without an answer", MAX_OUTPUT >> 20),
            Fault::Says(line) => {
                write!(f, "it wrote `{}` in place of an answer", sanitize(line, 1))
            }
            Fault::Illegal((row, col)) => {
                write!(f, "it played `{col},{row}`, which is not a free cell")
            }
            Fault::Cancelled => f.pad("it was stopped"),
        }
    }
}
