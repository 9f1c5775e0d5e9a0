//! Asks any player for a move.

use std::sync::Arc;
use std::time::Duration;

use super::brain::Brain;
use super::error::{BadMove, PlayError};
use super::game::Game;
use super::player::{ChooserCode, Player, chooser};
use super::shape::Shape;
use super::strategy::Move;
use crate::ch3::Dice;
use crate::course::check::complete;
use crate::course::judge::{Cancel, JudgeError, Subject};
use crate::engine::{Effort, Limit};

/// How many compiled choosers are kept waiting.
const MAX_RUNNING: usize = 8;

/// What a player may spend on one move.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub time: Duration,
    /// Whether the engine counts nodes in place of that time, so that its games repeat.
    pub repeats: bool,
    /// In bytes.
    pub memory: usize,
}

impl Allowance {
    pub fn new(time: Duration, repeats: bool) -> Allowance {
        Allowance { time, repeats, memory: usize::MAX }
    }

    pub fn effort(self) -> Effort {
        if self.repeats { Effort::repeatable(self.time) } else { Effort::Time(self.time) }
    }
}

/// Runs players within their limits. Dropping it ends the brains that it has started.
pub struct Referee<'a> {
    pub allowance: Allowance,
    /// The start of what the learner's own code has printed.
    pub printed: String,
    dice: &'a mut Dice,
    /// The choosers that are compiled and waiting, oldest first.
    running: &'a mut Vec<Subject>,
    /// The brains of X and O. Each side has the same player for as long as its game goes on.
    brains: [Option<Brain>; 2],
    cancel: Cancel<'a>,
}

impl<'a> Referee<'a> {
    pub fn new(
        allowance: Allowance,
        dice: &'a mut Dice,
        running: &'a mut Vec<Subject>,
        cancel: Cancel<'a>,
    ) -> Referee<'a> {
        Referee { allowance, printed: String::new(), dice, running, brains: [None, None], cancel }
    }

    /// Checks that `player` can start, before its first move is due.
    pub fn warm_up(&mut self, player: &Player, shape: Shape) -> Result<(), PlayError> {
        match player.load(shape)? {
            Player::Code(code) => self.take(&code).map(|running| self.running.push(running)),
            Player::Program(path) => Brain::start(&path, shape, self.cancel).map(drop),
            _ => Ok(()),
        }
    }

    /// The legal move that `player` chooses in `game`, which must not be over.
    pub fn choose(&mut self, player: &Player, game: &Game) -> Result<Move, PlayError> {
        let choice = match player {
            Player::BuiltIn(strategy) => {
                let effort = self.allowance.effort();
                let limit = Limit { effort, keep_going: &|_| !(self.cancel)() };
                let choice = strategy.choose(game, self.dice, &limit, self.allowance.memory);
                choice.expect("the game has a move, and the strategy plays this board")
            }
            Player::Code(code) => self.call(code, game)?,
            Player::Program(path) => self.ask(path, game)?,
            _ => self.choose(&player.load(game.shape)?, game)?,
        };
        if (self.cancel)() { Err(JudgeError::Cancelled.into()) } else { Ok(choice) }
    }

    /// A brain is put back only after a good move.
    fn ask(&mut self, path: &str, game: &Game) -> Result<Move, PlayError> {
        let place = &mut self.brains[game.turn() as usize];
        let mut brain = match place.take().filter(|brain| brain.follows(game)) {
            Some(brain) => brain,
            None => Brain::start(path, game.shape, self.cancel)?,
        };
        let cell = brain.choose(game, self.allowance.time, self.allowance.memory, self.cancel)?;
        *place = Some(brain);
        Ok(Move::new(cell, message!(reason_program)))
    }

    /// Takes `code` from among those that wait, or else compiles it.
    fn take(
        &mut self,
        ChooserCode { name, step, source, compiler }: &ChooserCode,
    ) -> Result<Subject, PlayError> {
        if let Some(index) = self.running.iter().position(|running| running.source == *source) {
            return Ok(self.running.remove(index));
        }
        if self.running.len() >= MAX_RUNNING {
            self.running.remove(0);
        }
        Subject::build(compiler, step, source, self.cancel)
            .map_err(|error| PlayError::of_build(name.clone(), step, source, error))
    }

    /// The child is put back only after a good move, so that a failed one is never used again.
    fn call(&mut self, code: &Arc<ChooserCode>, game: &Game) -> Result<Move, PlayError> {
        let mut running = self.take(code)?;
        let (index, part) = chooser(code.step).expect("only a chooser is loaded");
        let args = complete(part.params, "", &game.defaults(self.dice)).unwrap_or_default();
        let mut answer = running.call(index, &args, self.cancel)?;
        running.locate_panic(&code.compiler, index, &args, &mut answer, self.cancel)?;
        let is_own = matches!(code.name, Player::Mine(_));
        if is_own && self.printed.len() < 4096 {
            self.printed += &answer.printed;
        }
        let cell = match answer.result.as_ref().map(|value| value.chosen_cell()).as_deref() {
            Ok(&[number]) => game.shape.cell(number),
            Ok(&[row, col]) => Some((row, col)),
            _ => None,
        };
        let function = part.name;
        let Some(cell) = cell.filter(|&cell| game.clone().play(cell).is_ok()) else {
            let bad = BadMove { code: code.clone(), function, args, answer };
            return Err(PlayError::NoMove(bad.into()));
        };
        self.running.push(running);
        let reason = match is_own {
            true => message!(reason_own_code { function }),
            false => message!(reason_other_code { function }),
        };
        Ok(Move::new(cell, reason))
    }
}
