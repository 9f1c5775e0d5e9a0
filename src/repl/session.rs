//! What a command can see and change.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::time::Duration;

use super::args::{CommandArgs, normalize, strip_comment, without_punctuation};
use super::error::CommandResult;
use super::flags::Flags;
use super::progress::busy;
use super::screen::Screen;
use crate::ch1::Mark;
use crate::ch3::Dice;
use crate::course::judge::{Cancel, Course, Judge, Preparation, Subject, Verdict};
use crate::course::syllabus::{self, STEPS, Step};
use crate::message::{Language, keys, sanitize};
use crate::play::player::Player;
use crate::play::referee::{Allowance, Referee};
use crate::play::{Game, Shape};

/// The computer's time for a move, unless `--time` gives another.
pub const THINKING_TIME: Duration = Duration::from_secs(1);

pub const MAX_LINE_LENGTH: usize = 64 << 10;

pub struct Session {
    pub state: State,
    pub screen: Screen,
    pub input: Box<dyn Input>,
    /// The language that `--lang` has chosen, if it has.
    pub language: Option<&'static Language>,
    /// The choosers that are compiled and waiting.
    running: Vec<Subject>,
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
    /// The computer, if it is its turn.
    pub fn opponent_to_move(&self) -> Option<Player> {
        let (player, mark) = self.opponent.clone()?;
        (mark == self.game.turn()).then_some(player)
    }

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
    pub fn new(
        screen: Screen,
        input: Box<dyn Input>,
        &Flags { seed, language, .. }: &Flags,
    ) -> Session {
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
            language,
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

    /// The next line, or `None` at the end. A line that was left open is its prompt.
    pub fn read_line(&mut self) -> CommandResult<Option<String>> {
        // The line editor draws its prompt itself.
        let prompt =
            if self.is_interactive() { self.screen.take_open_line() } else { String::new() };
        self.screen.flush()?;
        match self.input.read_line(&prompt)? {
            Some(line) if line.len() > MAX_LINE_LENGTH => Err(message!(repl_line_too_long).into()),
            line => Ok(line),
        }
    }

    /// The answer to a question that has been printed, tidied and with its line end. It is empty at
    /// the end of the input, and for `quit`.
    pub fn read_answer(&mut self) -> CommandResult<String> {
        let is_script = !self.screen.has_keyboard;
        let mut line = self.read_line()?;
        while is_script && line.as_deref().map(strip_comment) == Some("") {
            line = self.read_line()?;
        }
        let answer =
            without_punctuation(&normalize(strip_comment(line.as_deref().unwrap_or_default())));
        // A terminal echoes what is typed. Do the same, so that a script's transcript reads alike.
        if is_script || (line.is_none() && !self.is_interactive()) {
            self.screen.println(sanitize(answer.trim(), 1))?;
        }
        Ok(match (line, answer.trim()) {
            (None, _) | (_, "quit" | "exit") => String::new(),
            (_, answer) => format!("{answer}\n"),
        })
    }

    /// The step that ends the line, or else the current one.
    pub fn last_step(&mut self, args: &mut CommandArgs) -> CommandResult<&'static Step> {
        let named = args.next_as(syllabus::find);
        if named.is_none() && !args.is_empty() {
            return Err(args.missing(keys::args_no_step, keys::args_not_step));
        }
        args.end()?;
        self.select_step(named)
    }

    /// Makes `named` the current step. Without it, that is the last one used, or else the first that
    /// does not pass.
    pub fn select_step(&mut self, named: Option<&'static Step>) -> CommandResult<&'static Step> {
        let step = named.or(self.state.step).map_or_else(first_to_do, Ok)?;
        Ok(self.state.step.insert(step))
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

/// The course that the working folder lies in.
pub fn course() -> CommandResult<Course> {
    Ok(Course::here().ok_or(message!(player_no_course))?)
}

/// The first step on the route that does not pass, or else the last. Outside a course, none passes.
fn first_to_do() -> CommandResult<&'static Step> {
    let Ok(course) = course() else { return Ok(&STEPS[0]) };
    let judge = Judge::new(course.cache());
    let cancel = busy(message!(busy_checking_steps));
    for step in course.route() {
        if judge.summary(&course, step, &cancel)?.verdict != Verdict::Passed {
            return Ok(step);
        }
    }
    Ok(&STEPS[STEPS.len() - 1])
}
