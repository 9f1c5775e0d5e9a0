//! What a command can see and change.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::time::Duration;

use super::error::CommandResult;
use super::screen::Screen;
use crate::ch1::Mark;
use crate::ch3::Dice;
use crate::course::judge::{Cancel, Course, Preparation};
use crate::course::syllabus::Step;
use crate::play::player::Player;
use crate::play::referee::{Allowance, Referee};
use crate::play::running::Running;
use crate::play::{Game, Shape};

/// The computer's time for a move, unless `--time` gives another.
pub const THINKING_TIME: Duration = Duration::from_secs(1);

pub const MAX_LINE_LENGTH: usize = 64 << 10;

pub struct Session {
    pub state: State,
    pub screen: Screen,
    pub input: Box<dyn Input>,
    /// The choosers that are compiled and waiting.
    running: Vec<Running>,
    preparation: Option<Preparation>,
    seeded: bool,
}

/// All that a refused command must leave as it was.
#[derive(Clone)]
pub struct State {
    pub game: Game,
    /// The computer of `new vs`, and its mark.
    pub opponent: Option<(Player, Mark)>,
    /// The computer's time for each move of this game.
    pub time: Duration,
    /// The shortest loss of the last match.
    pub loss: Option<Game>,
    pub dice: Dice,
    /// The step that a command takes if it is given none.
    pub step: Option<&'static Step>,
    /// The step whose hint was shown last, and that hint's number.
    pub hint: (&'static str, usize),
}

impl State {
    /// Moves on to the hint of `step` after the one that was shown last, and returns its number.
    pub fn next_hint(&mut self, step: &'static Step) -> usize {
        let shown = if self.hint.0 == step.id { self.hint.1 } else { 0 };
        self.hint = (step.id, step.hints().len().min(shown + 1));
        self.hint.1
    }
}

/// Where lines come from: the prompt, or a script.
pub trait Input {
    fn read_line(&mut self, prompt: &str) -> CommandResult<Option<String>>;

    /// In a script, the number of the line that was read last.
    fn line_number(&self) -> Option<usize> {
        None
    }

    /// Adds a command to the history, if there is one.
    fn remember(&mut self, _line: &str) {}

    /// Drops the lines of a paste that have not run yet.
    fn forget_pasted(&mut self) {}
}

impl Session {
    pub fn new(screen: Screen, input: Box<dyn Input>, seed: Option<u64>) -> Session {
        Session {
            state: State {
                game: Game::new(Shape::CLASSIC),
                opponent: None,
                time: THINKING_TIME,
                loss: None,
                dice: Dice::new(seed.unwrap_or_else(|| RandomState::new().hash_one(0))),
                step: None,
                hint: ("", 0),
            },
            screen,
            input,
            running: Vec::new(),
            preparation: None,
            seeded: seed.is_some(),
        }
    }

    /// In a course folder, gets ready for the first check while the learner reads.
    pub fn prepare(&mut self) {
        if self.preparation.is_none() {
            self.preparation = Course::here().map(|course| Preparation::start(course.cache()));
        }
    }

    pub fn is_interactive(&self) -> bool {
        self.input.line_number().is_none()
    }

    /// The next line, or `None` at the end. Only a terminal shows `prompt`.
    pub fn read_line(&mut self, prompt: &str) -> CommandResult<Option<String>> {
        self.screen.flush()?;
        match self.input.read_line(prompt)? {
            Some(line) if line.len() > MAX_LINE_LENGTH => Err(message!(repl_line_too_long).into()),
            line => Ok(line),
        }
    }

    /// About `time`. Under `--seed` the engine counts that in nodes, so that games repeat.
    pub fn allowance(&self, time: Duration) -> Allowance {
        Allowance::new(time, self.seeded)
    }

    /// Where players get about `time` for a move.
    pub fn referee<'a>(&'a mut self, time: Duration, cancel: Cancel<'a>) -> Referee<'a> {
        Referee::new(self.allowance(time), &mut self.state.dice, &mut self.running, cancel)
    }
}
