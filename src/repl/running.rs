//! The learner's own code, running in a child process for `try` and `mine`.

use crate::ch3::Dice;
use crate::course::{self, Cancel, Course, Defaults, Learner, Part, Runner, Step};
use crate::notation::grid_text;

use super::player::Table;
use super::session::Stop;
use crate::play::Game;
use crate::play::strategy::Move;

/// The step's function that chooses moves, and its place in the check.
pub fn chooser(step: &Step) -> Option<(usize, Part)> {
    step.parts().into_iter().enumerate().find(|(_, part)| part.chooses)
}

/// One version of one exercise, compiled and waiting for calls.
pub struct Running {
    pub step: &'static Step,
    pub source: String,
    pub learner: Learner,
    runner: Runner,
}

impl Running {
    pub fn start(
        course: &Course,
        step: &'static Step,
        source: String,
        cancel: Cancel,
    ) -> Result<Running, Stop> {
        let runner = Runner::new(course.cache());
        let learner = runner
            .start(step, &source, cancel)?
            .map_err(|why| format!("your {step} cannot run: {}", why.trim_end()))?;
        Ok(Running { step, source, learner, runner })
    }

    /// Calls one of the step's functions.
    pub fn call(
        &mut self,
        part: usize,
        args: &str,
        cancel: Cancel,
    ) -> Result<course::Answer, Stop> {
        let mut answer = self.learner.call(part, args, cancel)?;
        self.runner.locate_panic(self.step, &self.source, part, args, &mut answer, cancel)?;
        Ok(answer)
    }

    /// The learner's move, if it is legal.
    pub fn choose(&mut self, game: &Game, table: &mut Table) -> Result<Move, Stop> {
        let (index, part) = chooser(self.step).expect("only a chooser is seated");
        let args = part.arguments(&[], &defaults(game, table.dice)).unwrap_or_default();
        let answer = self.call(index, &args, table.cancel)?;
        if table.printed.len() < 4096 {
            table.printed += &answer.printed;
        }
        let fault = match &answer.result {
            Err(crash) => course::explain(crash, &self.source),
            Ok(text) => {
                let cell = match course::chosen_cell(text)[..] {
                    [number] => game.shape().cell(number),
                    [row, col] => Some((row, col)),
                    _ => None,
                };
                if let Some(cell) = cell.filter(|&cell| game.clone().play(cell).is_ok()) {
                    return Ok(Move {
                        cell,
                        reason: format!("your `{}` chose it", part.name),
                        steps: Vec::new(),
                    });
                }
                format!("returned {}, which is not a free cell", course::tame(text, 1))
            }
        };
        let (id, printed) = (self.step.id, course::printed(&answer.printed));
        Err(format!(
            "your `{}` ({id}) made no move, so the game is as it was. Your \
             code:\n{fault}\n{printed}See it yourself:  try {id} {args}",
            part.name
        )
        .into())
    }
}

/// What `game` gives to a call of the learner's code.
pub fn defaults(game: &Game, dice: &mut Dice) -> Defaults {
    Defaults { position: grid_text(&game.grid()), k: game.shape().k, seed: dice.roll(1_000_000) }
}
