//! A learner's code, running in a child process for `try`, `mine` and `file:`.

use std::path::PathBuf;

use super::game::Game;
use crate::boards::grid_text;
use crate::ch3::Dice;
use crate::course::check::{Defaults, Part, Response};
use crate::course::judge::{Cancel, Executable, Judge, JudgeError, Source, Subject};
use crate::course::syllabus::Step;

/// One version of one exercise, compiled and waiting for calls.
pub struct Running {
    pub step: &'static Step,
    pub source: Source,
    pub subject: Subject,
    parts: Vec<Part>,
    judge: Judge,
}

impl Running {
    /// The inner error is what the compiler said.
    pub fn start(
        cache: PathBuf,
        step: &'static Step,
        source: &Source,
        cancel: Cancel,
    ) -> Result<Result<Running, String>, JudgeError> {
        let judge = Judge::new(cache);
        let started = judge.start(step, source, cancel)?;
        Ok(started.map(|subject| Running::new(judge, step, source, subject)))
    }

    /// Starts probes that have been compiled before.
    pub fn of(
        probes: Executable,
        cache: PathBuf,
        step: &'static Step,
        source: &Source,
        cancel: Cancel,
    ) -> Result<Running, JudgeError> {
        let subject = Subject::start(probes, step, source, cancel)?;
        Ok(Running::new(Judge::new(cache), step, source, subject))
    }

    fn new(judge: Judge, step: &'static Step, source: &Source, subject: Subject) -> Running {
        Running { step, source: source.clone(), subject, parts: step.parts(), judge }
    }

    /// Calls one of the step's functions.
    pub fn call(
        &mut self,
        part: usize,
        args: &str,
        cancel: Cancel,
    ) -> Result<Response, JudgeError> {
        let mut answer = self.subject.call(part, &self.parts[part], args, cancel)?;
        self.judge.locate_panic(self.step, &self.source, (part, args), &mut answer, cancel)?;
        Ok(answer)
    }
}

/// What `game` gives to a call of the learner's code.
pub fn defaults(game: &Game, dice: &mut Dice) -> Defaults {
    Defaults { position: grid_text(&game.grid()), k: game.shape().k, seed: dice.roll(1_000_000) }
}
