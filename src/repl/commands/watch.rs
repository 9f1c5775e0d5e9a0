//! `watch`. It reads the files over and over, which sees every way of saving on every system.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{IsTerminal, Write};
use std::time::{Duration, Instant};

use super::arguments::{course, last_step};
use super::check::{progress_line, show_feedback};
use super::lesson::{show_hint, show_lesson};
use crate::course::judge::{Course, Error, Runner, Source, Unreadable, Verdict};
use crate::course::syllabus::{STEPS, Step};
use crate::platform::keys::{CTRL_C, CTRL_D, Keys};
use crate::repl::progress::{Progress, carry_on};
use crate::repl::session::{Input, Session};
use crate::repl::stop::Stop;
use crate::repl::words::Words;
use crate::text::style::Tone;
use crate::tutor::{self, Feedback};

const POLL: Duration = Duration::from_millis(100);
/// An editor may empty or remove a file on the way to saving it. It must rest this long.
const SETTLE: Duration = Duration::from_millis(40);

/// Each step's text, or why it has none.
type Texts = Vec<Result<Source, Unreadable>>;

struct Watch {
    course: Course,
    keys: Keys,
    /// Keys that were pressed during a check.
    pressed: RefCell<VecDeque<u8>>,
    texts: Texts,
    /// Which steps pass, as far as is known. `None` until a step is checked, and after a save.
    passes: Vec<Option<bool>>,
    /// The index of the step in hand.
    current: usize,
}

pub fn watch(session: &mut Session, words: &mut Words) -> Result<(), Stop> {
    if matches!(&session.input, Input::Script(script) if script.line_number() > 0)
        && !std::io::stdin().is_terminal()
    {
        return Err("`watch` reads keys, so a script cannot run it; use `check`".into());
    }
    let step = last_step(session, words)?;
    let course = course()?;
    let mut watch = Watch {
        texts: read_all(&course),
        course,
        keys: Keys::open(),
        pressed: RefCell::default(),
        passes: vec![None; STEPS.len()],
        current: STEPS.iter().position(|other| other.id == step.id).unwrap_or(0),
    };
    let result = watch.run(session);
    session.state.step = Some(watch.step());
    result
}

fn read_all(course: &Course) -> Texts {
    STEPS.iter().map(|step| course.read(step)).collect()
}

fn is_quit(key: u8) -> bool {
    matches!(key, b'q' | b'Q' | CTRL_C)
}

impl Watch {
    fn step(&self) -> &'static Step {
        &STEPS[self.current]
    }

    fn run(&mut self, session: &mut Session) -> Result<(), Stop> {
        let mut is_due = true;
        while carry_on().is_ok() {
            if self.notice_saves() || is_due {
                is_due = match self.report(session) {
                    Ok(()) => false,
                    // A newer save, or a wish to quit, has outdated the check.
                    Err(Stop::Interrupted) => true,
                    Err(stop) => return Err(stop),
                };
            }
            session.screen.flush()?;
            if self.pressed.get_mut().iter().copied().any(is_quit) {
                break;
            }
            match self.pressed.get_mut().pop_front().or_else(|| self.keys.wait(POLL)) {
                Some(key) if is_quit(key) || key == CTRL_D => break,
                Some(b'h' | b'H') => {
                    self.aside(session, |session, step| show_hint(session, step, None))?
                }
                Some(b'l' | b'L') => self.aside(session, show_lesson)?,
                Some(b'n' | b'N') => {
                    (self.current, is_due) = ((self.current + 1) % STEPS.len(), true)
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Whether any file has changed. If the step in hand has not, the one that has becomes it.
    fn notice_saves(&mut self) -> bool {
        let mut texts = read_all(&self.course);
        if texts == self.texts {
            return false;
        }
        loop {
            std::thread::sleep(SETTLE);
            if std::mem::replace(&mut texts, read_all(&self.course)) == texts {
                break;
            }
        }
        let changed: Vec<usize> =
            (0..STEPS.len()).filter(|&index| texts[index] != self.texts[index]).collect();
        changed.iter().for_each(|&index| self.passes[index] = None);
        if !changed.contains(&self.current) {
            self.current = changed.first().copied().unwrap_or(self.current);
        }
        self.texts = texts;
        !changed.is_empty()
    }

    /// Checks the step in hand, and after a pass moves on to the next that needs work.
    fn report(&mut self, session: &mut Session) -> Result<(), Stop> {
        let runner = Runner::new(self.course.cache());
        let verdict = self.check(&runner, self.current)?;
        let screen = &mut session.screen;
        writeln!(screen, "\n{}", screen.paint(&"─".repeat(60), Tone::Faint))?;
        show_feedback(screen, self.step(), &verdict)?;
        screen.flush()?;
        for index in 0..STEPS.len() {
            if self.passes[index].is_none() {
                self.check(&runner, index)?;
            }
        }
        if verdict.verdict() == Verdict::Passed {
            let mut onward = (1..STEPS.len()).map(|ahead| (self.current + ahead) % STEPS.len());
            match onward.find(|&index| self.passes[index] != Some(true)) {
                None => writeln!(screen, "\nEvery step passes. Well done!")?,
                Some(index) => {
                    self.current = index;
                    writeln!(
                        screen,
                        "\nOn to {}: {}. Press l for its lesson.",
                        self.step(),
                        self.step().title()
                    )?;
                }
            }
        }
        self.footer(session)
    }

    fn check(&mut self, runner: &Runner, index: usize) -> Result<Feedback, Error> {
        let (step, progress) = (&STEPS[index], Progress::spinner());
        let looked = std::cell::Cell::new(Instant::now());
        let is_outdated = || {
            if progress.tick(0, || format!("checking {step}")) {
                return true;
            }
            if looked.get().elapsed() < POLL {
                return false;
            }
            looked.set(Instant::now());
            let key = self.keys.wait(Duration::ZERO);
            self.pressed.borrow_mut().extend(key);
            key.is_some_and(is_quit) || read_all(&self.course) != self.texts
        };
        let verdict = tutor::check(runner, &self.course, step, &is_outdated)?;
        self.passes[index] = Some(verdict.verdict() == Verdict::Passed);
        Ok(verdict)
    }

    fn aside(
        &self,
        session: &mut Session,
        show: fn(&mut Session, &'static Step) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        writeln!(session.screen)?;
        show(session, self.step())?;
        self.footer(session)
    }

    fn footer(&self, session: &mut Session) -> Result<(), Stop> {
        let screen = &mut session.screen;
        let passed = self.passes.iter().filter(|&&passes| passes == Some(true)).count();
        writeln!(screen, "\n{}", progress_line(screen, passed))?;
        writeln!(screen, "Watching {}", screen.paint(&self.step().file(), Tone::Code))?;
        Ok(writeln!(screen, "{}", screen.paint("h hint, l lesson, n next, q quit", Tone::Faint))?)
    }
}
