//! Finds and reads the file of `mine` or `file:`. Nothing is started here.

use std::path::Path;

use super::error::PlayError::{self, CannotRun, Refused};
use super::player::{ChooserCode, Player, chooser, choosers};
use super::shape::Shape;
use crate::course::judge::{Compiler, Course, ReadError, Source};
use crate::course::syllabus::Step;
use crate::message::{keys, list, sanitize};
use crate::platform::folders::user_cache;

impl Player {
    /// The same player, ready to play on `shape`. Its file is read now, so an edit takes effect.
    pub fn load(&self, shape: Shape) -> Result<Player, PlayError> {
        let code = match self {
            Player::Program(_) if !self.plays(shape) => {
                return Err(Refused(message!(player_needs_usual_k { player: self })));
            }
            _ if !self.plays(shape) => {
                return Err(Refused(message!(player_only_3x3 { player: self })));
            }
            Player::Mine(step) => own_code(*step, shape)?,
            Player::File(path) => code_at(path, shape)?,
            _ => return Ok(self.clone()),
        };
        Ok(Player::Code(code.into()))
    }
}

fn own_code(step: Option<&'static Step>, shape: Shape) -> Result<ChooserCode, PlayError> {
    let course = Course::here().ok_or(message!(player_no_course))?;
    let fitting: Vec<_> = choosers().filter(|step| Player::Mine(Some(step)).plays(shape)).collect();
    let step = step.or_else(|| fitting.iter().copied().rfind(|step| course.has_started(step)));
    let step = step.ok_or(message!(player_no_chooser { step: fitting[0].id }))?;
    let name = Player::Mine(Some(step));
    match course.answer(step) {
        Ok(source) => {
            Ok(ChooserCode { name, step, source, compiler: Compiler::new(course.cache()) })
        }
        Err(why) => Err(CannotRun(name, step, Source::new(step, ""), why.into())),
    }
}

/// The file's name does not matter. It answers the latest step whose function it has.
fn code_at(path: &str, shape: Shape) -> Result<ChooserCode, PlayError> {
    let player = Player::File(path.to_string());
    let names = choosers().filter_map(chooser).map(|(_, part)| part.name);
    let mut why = message!(player_not_a_chooser { player, names: list(names, keys::list_comma) });
    for step in choosers().rev() {
        let source =
            Source::read(Path::new(path), step).map_err(|file| unreadable(path, file.why))?;
        if !chooser(step).is_some_and(|(_, part)| source.contains(&format!("fn {}", part.name))) {
            continue;
        }
        if Player::Mine(Some(step)).plays(shape) {
            let cache = Course::here().map(|course| course.cache()).or_else(user_cache);
            let compiler = Compiler::new(cache.ok_or(message!(player_no_course))?);
            return Ok(ChooserCode { name: player, step, source, compiler });
        }
        why = message!(player_only_3x3 { player });
    }
    Err(Refused(why))
}

fn unreadable(path: &str, error: ReadError) -> PlayError {
    let why = match error {
        ReadError::Missing => keys::player_file_missing.to_string(),
        ReadError::Empty => keys::player_file_empty.to_string(),
        ReadError::TooLarge => keys::player_file_too_large.to_string(),
        ReadError::NotUtf8 { .. } => keys::player_file_not_utf8.to_string(),
        ReadError::Outside(said) | ReadError::Other(said) => said,
    };
    Refused(message!(player_unreadable { path: sanitize(path, 1), why }))
}
