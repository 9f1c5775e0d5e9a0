//! What `watch` shows: a whole screen on a terminal, and otherwise one report after another.

use std::collections::VecDeque;
use std::io::Write;
use std::time::{Duration, Instant};

use crate::message::Aligned;
use crate::platform::terminal::{self, FullScreen, INTERRUPT, KeyCode, Keys};
use crate::repl::commands::prelude::*;
use crate::repl::pager::{POLL, Scroll};
use crate::repl::progress::spinner;
use crate::text::markdown::render;
use crate::text::step as text;
use crate::text::wrap::rows;
use crate::tutor::Watcher;

#[derive(Clone, Copy)]
pub enum Page {
    Report,
    /// The hint of this number.
    Hint(usize),
    Lesson,
    /// The list of steps, with this one chosen.
    Steps(usize),
}

pub struct WatchView<'a> {
    pub page: Page,
    pub scroll: Scroll,
    /// What stands above the report, until the page is turned.
    pub notice: Option<String>,
    /// Whether a save or a key has come during this check, and should stop it.
    pub stops_check: bool,
    screen: &'a mut Screen,
    full_screen: Option<FullScreen>,
    /// Without a full screen, what was printed last.
    printed: String,
    keys: Keys,
    /// Keys that were pressed during a check.
    pressed: VecDeque<KeyCode>,
    /// When [`WatchView::tick`] last did its work, and how often it has.
    last_tick: Instant,
    ticks: usize,
}

impl WatchView<'_> {
    pub fn open(screen: &mut Screen) -> CommandResult<WatchView<'_>> {
        screen.flush()?;
        Ok(WatchView {
            page: Page::Report,
            scroll: Scroll::default(),
            notice: None,
            stops_check: false,
            full_screen: screen.can_redraw().then(FullScreen::open).transpose()?,
            screen,
            printed: String::new(),
            keys: Keys::open(),
            pressed: VecDeque::new(),
            last_tick: Instant::now(),
            ticks: 0,
        })
    }

    pub fn is_full_screen(&self) -> bool {
        self.full_screen.is_some()
    }

    pub fn turn_to(&mut self, page: Page) {
        self.page = page;
        self.scroll.top = 0;
        self.notice = None;
    }

    pub fn has_keys(&self) -> bool {
        !self.pressed.is_empty()
    }

    /// The next key, if one comes soon.
    pub fn next_key(&mut self) -> Option<KeyCode> {
        self.pressed.pop_front().or_else(|| self.keys.wait(POLL))
    }

    /// Keeps the screen alive during a check, and returns whether a save or a key should stop it.
    pub fn tick(&mut self, watcher: &Watcher) -> bool {
        if self.last_tick.elapsed() < POLL {
            return self.stops_check;
        }
        self.last_tick = Instant::now();
        self.ticks += 1;
        let _ = self.show(watcher);
        let key = self.keys.wait(Duration::ZERO);
        self.pressed.extend(key);
        // Most keys from a pipe wait their turn, or else the end of the pipe would come first.
        let is_urgent =
            |key| self.is_full_screen() || [INTERRUPT, KeyCode::Char('q')].contains(&key);
        self.stops_check |= key.is_some_and(is_urgent) || watcher.is_outdated();
        self.stops_check
    }

    pub fn show(&mut self, watcher: &Watcher) -> CommandResult {
        let style = self.screen.style();
        let progress = text::progress(style, watcher.passed(), STEPS.len());
        let watching =
            message!(watch_file { file: style.paint(watcher.step().file(), Tone::Code) });
        let body = self.body(watcher);
        let Some(full_screen) = &mut self.full_screen else {
            let page = format!(
                "\n{:─<60}\n{body}\n{progress}\n{watching}\n{}",
                "",
                keys::watch_keys_plain
            );
            if !watcher.is_due && page != self.printed {
                self.screen.println(&page)?;
                self.printed = page;
            }
            return Ok(self.screen.flush()?);
        };

        let (height, width) = terminal::size();
        let checking = format!("── {} {} ", keys::watch_checking, spinner(self.ticks));
        let rule = format!("{:─<width$}", Aligned(if watcher.is_due { &checking } else { "" }));
        let mut frame = vec![progress, watching.to_string(), style.paint(rule, Tone::Faint)];
        let room = height.saturating_sub(frame.len() + 1);
        let mut body_width = width;
        if let Page::Steps(chosen) = self.page {
            // Each step keeps to one row, and the chosen one stays in view.
            body_width = usize::MAX;
            self.scroll.top = self.scroll.top.max((chosen + 1).saturating_sub(room)).min(chosen);
        }
        frame.extend(self.scroll.window(&rows(&body, body_width), room));
        let more = self.scroll.more();
        let footer = match self.page {
            Page::Report => message!(watch_keys_report { more }),
            Page::Hint(_) => message!(watch_keys_hint { more }),
            Page::Lesson => self.scroll.footer(message!(watch_key_back)),
            Page::Steps(_) => message!(watch_keys_steps),
        };
        frame.push(style.paint(footer, Tone::Faint));
        frame.truncate(height);
        Ok(full_screen.draw(frame)?)
    }

    fn body(&self, watcher: &Watcher) -> String {
        let style = self.screen.style();
        let step = watcher.step();
        match self.page {
            Page::Report => {
                let mut page = style.prose(self.notice.as_deref().unwrap_or_default());
                if let Some((checked, feedback)) = &watcher.feedback {
                    page += &feedback.render(checked, style);
                }
                if watcher.has_moved_on() {
                    page += &style.prose(format!(
                        "\n{}",
                        message!(watch_moved_on { step, title: step.title() })
                    ));
                } else if watcher.passed() == STEPS.len() {
                    page += &style.prose(format!("\n{}", keys::watch_all_pass));
                }
                page
            }
            Page::Hint(number) => text::hint(style, step, number),
            Page::Lesson => render(style, step.text()),
            Page::Steps(chosen) => {
                let mut page = String::new();
                for (index, step) in STEPS.iter().enumerate() {
                    let cursor = if index == chosen { '>' } else { ' ' };
                    let label = text::verdict(style, watcher.verdicts[index]);
                    page += &format!("{cursor} {label}  {step}: {}\n", step.title());
                }
                page
            }
        }
    }
}
