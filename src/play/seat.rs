//! From a player's name to all that is needed to run it. Nothing is started here.

use std::path::{Path, PathBuf};

use super::error::PlayError;
use super::player::{Player, chooser, choosers};
use super::shape::Shape;
use super::strategy::Strategy;
use crate::course::check::Param;
use crate::course::judge::{Course, Source};
use crate::course::syllabus::Step;
use crate::platform::folders::user_cache;

/// A player that has been found, and that fits the board.
pub enum Seat {
    BuiltIn(Strategy),
    Code(Code),
    Program(String),
}

/// Someone's answer to a step that chooses moves.
#[derive(Clone)]
pub struct Code {
    pub player: Player,
    pub step: &'static Step,
    pub source: Source,
    /// The folder to compile it in.
    pub cache: PathBuf,
}

impl Seat {
    /// A player's file is read now, so an edit takes effect.
    pub fn new(player: &Player, shape: Shape) -> Result<Seat, PlayError> {
        match player {
            _ if !player.plays(shape) => Err(PlayError::WrongBoard(player.clone())),
            Player::BuiltIn(strategy) => Ok(Seat::BuiltIn(*strategy)),
            Player::Mine(step) => own_code(*step, shape).map(Seat::Code),
            Player::File(path) => code_at(path, shape).map(Seat::Code),
            Player::Program(path) => Ok(Seat::Program(path.clone())),
        }
    }

    pub fn player(&self) -> Player {
        match self {
            Seat::BuiltIn(strategy) => Player::BuiltIn(*strategy),
            Seat::Code(code) => code.player.clone(),
            Seat::Program(path) => Player::Program(path.clone()),
        }
    }

    pub fn rolls_dice(&self) -> bool {
        match self {
            Seat::BuiltIn(strategy) => {
                matches!(strategy, Strategy::Random | Strategy::Menace | Strategy::Level(_))
            }
            Seat::Code(code) => chooser(code.step).is_some_and(|(_, part)| part.takes(Param::Seed)),
            Seat::Program(_) => false,
        }
    }
}

/// The steps whose chooser plays on `shape`.
fn fitting(shape: Shape) -> impl DoubleEndedIterator<Item = &'static Step> {
    choosers().filter(move |step| Player::Mine(Some(step)).plays(shape))
}

fn own_code(step: Option<&'static Step>, shape: Shape) -> Result<Code, PlayError> {
    let course = Course::here().ok_or(PlayError::NoCourse)?;
    let step = step.or_else(|| fitting(shape).rfind(|step| course.has_started(step)));
    let step = step.ok_or_else(|| PlayError::NoChooser(fitting(shape).next()))?;
    let player = Player::Mine(Some(step));
    match course.answer(step) {
        Ok(source) => Ok(Code { player, step, source, cache: course.cache() }),
        Err(why) => Err(PlayError::CannotRun(player, step, Source::new(step, ""), why.into())),
    }
}

/// The file's name does not matter. It answers the latest step whose function it has.
fn code_at(path: &str, shape: Shape) -> Result<Code, PlayError> {
    let player = Player::File(path.to_string());
    let mut error = PlayError::NotAChooser(player.clone());
    for step in choosers().rev() {
        let source = Source::read(Path::new(path), step)
            .map_err(|file| PlayError::Unreadable(path.to_string(), file.why))?;
        if !chooser(step).is_some_and(|(_, part)| source.contains(&format!("fn {}", part.name))) {
            continue;
        }
        if Player::Mine(Some(step)).plays(shape) {
            let cache = Course::here().map(|course| course.cache()).or_else(user_cache);
            return Ok(Code { player, step, source, cache: cache.ok_or(PlayError::NoCourse)? });
        }
        error = PlayError::WrongBoard(player.clone());
    }
    Err(error)
}
