//! What a command can see and change.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::time::Duration;

use super::complete::Helper;
use super::error::CommandResult;
use super::flags::Flags;
use super::manual::Manual;
use super::prompt::Prompt;
use super::screen::Screen;
use super::script::Script;
use crate::ch1::Mark;
use crate::ch3::Dice;
use crate::course::judge::Cancel;
use crate::course::syllabus::Step;
use crate::play::player::Player;
use crate::play::running::Running;
use crate::play::table::{Allowance, Table};
use crate::play::{Game, Shape};

/// The computer's time for a move, unless `--time` gives another.
pub const THINKING_TIME: Duration = Duration::from_secs(1);

pub struct Session {
    pub state: State,
    pub screen: Screen,
    pub input: Input,
    pub manual: Manual,
    /// The choosers that are compiled and waiting.
    running: Vec<Running>,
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
    /// The step in hand.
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

pub enum Input {
    Prompt(Box<Prompt>),
    Script(Script),
}

impl Session {
    pub fn new(flags: &Flags, manual: Manual, wants_prompt: bool) -> Session {
        let screen = Screen::new(flags.color);
        let prompt = wants_prompt
            .then(|| Prompt::open(Helper { color: screen.style().color, manual: manual.clone() }))
            .flatten();
        let seed = flags.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
        Session {
            state: State {
                game: Game::new(Shape::CLASSIC),
                opponent: None,
                time: THINKING_TIME,
                loss: None,
                dice: Dice::new(seed),
                step: None,
                hint: ("", 0),
            },
            screen,
            input: prompt.map_or_else(
                || Input::Script(Script::default()),
                |prompt| Input::Prompt(Box::new(prompt)),
            ),
            manual,
            running: Vec::new(),
            seeded: flags.seed.is_some(),
        }
    }

    pub fn is_interactive(&self) -> bool {
        matches!(self.input, Input::Prompt(_))
    }

    /// The next line, or `None` at the end. Only a terminal shows `prompt`.
    pub fn read_line(&mut self, prompt: &str) -> CommandResult<Option<String>> {
        self.screen.flush()?;
        match &mut self.input {
            Input::Prompt(terminal) => terminal.read(prompt),
            Input::Script(script) => script.read(),
        }
    }

    /// About `time`. Under `--seed` the engine counts that in nodes, so that games repeat.
    pub fn allowance(&self, time: Duration) -> Allowance {
        Allowance::new(time, self.seeded)
    }

    /// Where players get about `time` for a move.
    pub fn table<'a>(&'a mut self, time: Duration, cancel: Cancel<'a>) -> Table<'a> {
        Table::new(self.allowance(time), &mut self.state.dice, &mut self.running, cancel)
    }
}
