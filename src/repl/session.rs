//! What a command can see and change, and the ways in which it can stop.

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::time::Duration;

use crate::ch1::Mark;
use crate::ch3::Dice;
use crate::course::{self, Course, Step};
use crate::engine::Effort;

use super::flags::Flags;
use super::player::Player;
use super::prompt::Prompt;
use super::running::Running;
use super::screen::Screen;
use super::script::Script;
use crate::play::{Game, Shape};

pub struct Session {
    pub state: State,
    pub screen: Screen,
    pub input: Input,
    /// The learner's choosers that are compiled and waiting.
    pub running: Vec<Running>,
    seeded: bool,
}

/// All that a refused command must leave as it was.
#[derive(Clone)]
pub struct State {
    pub game: Game,
    /// The computer of `new vs`, and its mark.
    pub opponent: Option<(Player, Mark)>,
    pub dice: Dice,
    /// The step in hand.
    pub step: Option<&'static Step>,
    /// The step whose hint was shown last, and that hint's number.
    pub hint: (&'static str, usize),
}

pub enum Input {
    Prompt(Box<Prompt>),
    Script(Script),
}

impl Session {
    pub fn new(flags: &Flags, wants_prompt: bool) -> Session {
        let screen = Screen::new(flags.color);
        let prompt = wants_prompt.then(|| Prompt::open(screen.has_color())).flatten();
        let seed = flags.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
        Session {
            state: State {
                game: Game::new(Shape::CLASSIC),
                opponent: None,
                dice: Dice::new(seed),
                step: None,
                hint: ("", 0),
            },
            screen,
            input: prompt.map_or_else(
                || Input::Script(Script::default()),
                |prompt| Input::Prompt(Box::new(prompt)),
            ),
            running: Vec::new(),
            seeded: flags.seed.is_some(),
        }
    }

    pub fn is_interactive(&self) -> bool {
        matches!(self.input, Input::Prompt(_))
    }

    /// The next line, or `None` at the end. Only a terminal shows `prompt`.
    pub fn read_line(&mut self, prompt: &str) -> Result<Option<String>, Stop> {
        self.screen.flush()?;
        match &mut self.input {
            Input::Prompt(terminal) => terminal.read(prompt),
            Input::Script(script) => script.read(),
        }
    }

    /// About `time` of thought. Under `--seed` it is counted in nodes, so that games repeat.
    pub fn effort(&self, time: Duration) -> Effort {
        if self.seeded { Effort::repeatable(time) } else { Effort::Time(time) }
    }
}

/// The course that the working folder lies in.
pub fn course() -> Result<Course, Stop> {
    let found = std::env::current_dir().ok().and_then(|folder| Course::around(&folder));
    found.ok_or_else(|| {
        "this is not a course folder; go into yours, or make one with `arraycade \
         init my-course` and go into that"
            .into()
    })
}

/// Why a command did not succeed.
pub enum Stop {
    /// It cannot be done. The text says why, and what to type instead.
    Refused(String),
    /// Its arguments are wrong. The command's usage is added to the text.
    Usage(String),
    /// It ran and has shown a failure, which the text sums up for a script.
    Failed(String),
    /// Ctrl-C.
    Interrupted,
    Quit,
    Input(io::Error),
    Output(io::Error),
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Stop::Refused(why) | Stop::Usage(why) | Stop::Failed(why) => f.write_str(why),
            Stop::Interrupted | Stop::Quit => f.write_str("stopped"),
            Stop::Input(error) => write!(
                f,
                "cannot read the input: {error}; give a text file, as in `arraycade < script.txt`"
            ),
            Stop::Output(error) => {
                write!(f, "cannot write the output: {error}; make room, or send it somewhere else")
            }
        }
    }
}

impl From<String> for Stop {
    fn from(why: String) -> Stop {
        Stop::Refused(why)
    }
}

impl From<&str> for Stop {
    fn from(why: &str) -> Stop {
        Stop::Refused(why.to_string())
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Stop {
        Stop::Output(error)
    }
}

impl From<course::Error> for Stop {
    fn from(error: course::Error) -> Stop {
        match error {
            course::Error::Cancelled => Stop::Interrupted,
            course::Error::Setup(why) => Stop::Refused(why),
        }
    }
}
