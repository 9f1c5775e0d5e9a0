//! `watch`: checks on every save, and answers keys.

mod view;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io::IsTerminal;
use std::time::{Duration, Instant};

use view::{Content, Page, View};

use super::arguments::{course, last_step};
use super::edit::open_editor;
use crate::course::judge::{Cancel, JudgeError, Verdict};
use crate::course::syllabus::{STEPS, Step};
use crate::platform::terminal::{END_OF_INPUT, INTERRUPT, Key, Keys};
use crate::repl::commands::prelude::*;
use crate::repl::pager::Scroll;
use crate::repl::progress::check_interrupt;
use crate::repl::session::Input;
use crate::text::step::hint;
use crate::tutor::Feedback;
use crate::tutor::{Snapshot, Watcher};

const POLL: Duration = Duration::from_millis(100);

struct Watch<'a> {
    session: &'a mut Session,
    watcher: Watcher,
    /// The terminal, except while an editor has it.
    held: Option<(View, Keys)>,
    /// Keys that were pressed during a check.
    pressed: VecDeque<Key>,
    page: Page,
    /// The step that was checked last, and what came of it.
    result: Option<(&'static Step, Feedback)>,
    /// What stands under that.
    remark: String,
}

pub fn watch(session: &mut Session, args: &mut CommandArgs) -> CommandResult {
    if matches!(&session.input, Input::Script(script) if script.line_number() > 0)
        && !std::io::stdin().is_terminal()
    {
        return Err("`watch` reads keys, so a script cannot run it; use `check`".into());
    }
    let step = last_step(session, args)?;
    let watcher =
        Watcher::new(course()?, STEPS.iter().take_while(|other| other.id != step.id).count());
    let held = Some((View::open(&mut session.screen)?, Keys::open()));
    let (pressed, remark) = (VecDeque::new(), String::new());
    let mut watch =
        Watch { session, watcher, held, pressed, page: Page::Result, result: None, remark };
    let result = watch.run();
    watch.session.state.step = Some(watch.step());
    result
}

impl Watch<'_> {
    fn step(&self) -> &'static Step {
        &STEPS[self.watcher.current]
    }

    fn run(&mut self) -> CommandResult {
        let mut is_due = true;
        while check_interrupt().is_ok() {
            if self.watcher.notice_saves() {
                self.turn_to(Page::Result);
                is_due = true;
            }
            if is_due && self.pressed.is_empty() {
                is_due = match self.check() {
                    Ok(()) => false,
                    // A newer save or a key has come first.
                    Err(JudgeError::Cancelled) => true,
                    Err(error) => return Err(error.into()),
                };
            }
            let content = self.content();
            let Some((view, keys)) = &mut self.held else { break };
            view.show(&mut self.session.screen, &content, if is_due { "checking" } else { "" })?;
            let wait = if is_due { Duration::ZERO } else { POLL };
            let Some(key) = self.pressed.pop_front().or_else(|| keys.wait(wait)) else { continue };
            let (is_full, before) = (view.full.is_some(), self.watcher.current);
            match (self.page, key) {
                (_, INTERRUPT | END_OF_INPUT) => break,
                (Page::Lesson | Page::Steps(_), Key::Char('q')) if is_full => {
                    self.turn_to(Page::Result)
                }
                (_, Key::Char('q')) => break,
                (Page::Steps(chosen), Key::Enter) => {
                    (self.watcher.current, is_due) = (chosen, true);
                    self.turn_to(Page::Result);
                }
                _ => self.press(key, is_full)?,
            }
            if self.watcher.current != before {
                (self.result, is_due) = (None, true);
            }
        }
        Ok(())
    }

    fn press(&mut self, key: Key, is_full: bool) -> CommandResult {
        let last = STEPS.len() - 1;
        match (self.page, key) {
            (_, Key::Esc) => self.turn_to(Page::Result),
            (_, Key::Char('l')) => self.turn_to(Page::Lesson),
            (_, Key::Char('s')) if is_full => self.turn_to(Page::Steps(self.watcher.current)),
            (_, Key::Char('h')) => {
                let step = self.step();
                let number = self.session.state.next_hint(step);
                self.turn_to(Page::Hints(number));
            }
            (_, Key::Char('n')) => {
                self.watcher.current = (self.watcher.current + 1) % STEPS.len();
                self.turn_to(Page::Result);
            }
            (_, Key::Char('e')) if is_full => {
                self.held = None;
                if let Err(why) = open_editor(&self.watcher.course, self.step()) {
                    self.remark = format!("error: {why}");
                }
                self.held = Some((View::open(&mut self.session.screen)?, Keys::open()));
                self.turn_to(Page::Result);
            }
            (Page::Steps(chosen), _) => {
                self.page = Page::Steps(match key {
                    Key::Down | Key::Char('j') => last.min(chosen + 1),
                    Key::Up | Key::Char('k') => chosen.saturating_sub(1),
                    Key::PageDown | Key::Char(' ') => last.min(chosen + 10),
                    Key::PageUp => chosen.saturating_sub(10),
                    Key::Home => 0,
                    Key::End => last,
                    _ => chosen,
                })
            }
            _ => self.held.iter_mut().for_each(|(view, _)| view.scroll.press(key)),
        }
        Ok(())
    }

    fn turn_to(&mut self, page: Page) {
        self.page = page;
        self.held.iter_mut().for_each(|(view, _)| view.scroll = Scroll::default());
    }

    fn content(&self) -> Content {
        let style = self.session.screen.style();
        let text = match (self.page, &self.result) {
            (Page::Hints(number), _) => hint(style, self.step(), number),
            (Page::Result, Some((step, feedback))) => {
                feedback.render(step, style) + &style.prose(&self.remark)
            }
            _ => String::new(),
        };
        Content::of(&self.watcher, self.page, text)
    }

    /// Checks the step in hand and then the others. After a pass it moves on.
    fn check(&mut self) -> Result<(), JudgeError> {
        let feedback = self.attentively(Watcher::check)?;
        let is_done = feedback.verdict() == Verdict::Passed && feedback.summary.own_tests_pass;
        (self.result, self.remark) = (Some((self.step(), feedback)), String::new());
        self.attentively(Watcher::check_the_rest)?;
        if is_done {
            self.watcher.current = self.watcher.next_to_do().unwrap_or(self.watcher.current);
            self.remark = match self.watcher.passed() == STEPS.len() {
                true => "\nEvery step passes. Well done!".to_string(),
                false => format!(
                    "\nOn to {}: {}\nPress l for its lesson.",
                    self.step(),
                    self.step().title()
                ),
            };
        }
        Ok(())
    }

    /// Does `work` with a sign of life on the screen. A save or a key cancels it.
    fn attentively<T>(
        &mut self,
        work: fn(&mut Watcher, Cancel) -> Result<T, JudgeError>,
    ) -> Result<T, JudgeError> {
        let (content, course, files) =
            (self.content(), self.watcher.course.clone(), self.watcher.files.clone());
        let Some((view, keys)) = &mut self.held else { return Err(JudgeError::Cancelled) };
        let (start, looks, is_full) = (Instant::now(), Cell::new(0), view.full.is_some());
        let shared = RefCell::new((view, &mut self.session.screen, &mut self.pressed));
        let is_outdated = Cell::new(false);
        let cancel = || {
            if start.elapsed() >= POLL * looks.get() {
                looks.set(looks.get() + 1);
                let (view, screen, pressed) = &mut *shared.borrow_mut();
                let _ = view.show(
                    screen,
                    &content,
                    &format!("checking {}", ["-", "\\", "|", "/"][looks.get() as usize % 4]),
                );
                // Keys from a pipe wait their turn, or else the end of the pipe would come first.
                let key = keys
                    .wait(Duration::ZERO)
                    .filter(|_| is_full || !pressed.contains(&END_OF_INPUT));
                pressed.extend(key);
                let is_urgent =
                    key.is_some_and(|key| is_full || [INTERRUPT, Key::Char('q')].contains(&key));
                is_outdated.set(is_outdated.get() || is_urgent || Snapshot::of(&course) != files);
            }
            is_outdated.get() || check_interrupt().is_err()
        };
        work(&mut self.watcher, &cancel)
    }
}
