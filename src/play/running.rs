//! A learner's code, running in a child process for `try`, `mine` and `file:`.

use std::path::PathBuf;

use super::game::Game;
use crate::boards::grid_text;
use crate::ch3::Dice;
use crate::course::check::{Defaults, Response};
use crate::course::judge::{BuildError, Cancel, Compiler, Executable, JudgeError, Source, Subject};
use crate::course::syllabus::Step;

/// One version of one exercise, compiled and waiting for calls.
pub struct Running {
    pub subject: Subject,
    compiler: Compiler,
}

impl Running {
    pub fn start(
        cache: PathBuf,
        step: &Step,
        source: &Source,
        cancel: Cancel,
    ) -> Result<Running, BuildError> {
        let compiler = Compiler::new(cache);
        Ok(Running { subject: Subject::build(&compiler, step, source, cancel)?, compiler })
    }

    /// Starts probes that have been compiled before.
    pub fn of(
        probes: Executable,
        cache: PathBuf,
        step: &Step,
        source: &Source,
        cancel: Cancel,
    ) -> Result<Running, JudgeError> {
        Ok(Running {
            subject: Subject::start(probes, step, source, cancel)?,
            compiler: Compiler::new(cache),
        })
    }

    /// Calls one of the step's functions.
    pub fn call(
        &mut self,
        part: usize,
        args: &str,
        cancel: Cancel,
    ) -> Result<Response, JudgeError> {
        let mut response = self.subject.call(part, args, cancel)?;
        self.subject.locate_panic(&self.compiler, part, args, &mut response, cancel)?;
        Ok(response)
    }
}

/// What `game` gives to a call of the learner's code.
pub fn defaults(game: &Game, dice: &mut Dice) -> Defaults {
    Defaults { position: grid_text(game.grid()), k: game.shape.k, seed: dice.roll(1_000_000) }
}
