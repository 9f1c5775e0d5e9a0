//! What `watch` shows: a whole screen on a terminal, and otherwise one report after another.

use std::io::{self, Write};

use crate::course::judge::Verdict;
use crate::course::syllabus::{STEPS, Step};
use crate::platform::terminal::{self, FullScreen};
use crate::repl::pager::{Scroll, rows};
use crate::repl::screen::Screen;
use crate::text::step::{lesson, progress};
use crate::text::style::{Style, Tone};
use crate::tutor::Watcher;

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Result,
    /// This many of the hints.
    Hints(usize),
    Lesson,
    /// The list of steps, with this one chosen.
    Steps(usize),
}

/// All that is on the screen.
#[derive(Clone, PartialEq)]
pub struct Content {
    pub page: Page,
    /// The text of the page, unless that is the lesson or the list.
    pub text: String,
    pub current: usize,
    pub verdicts: Vec<Option<Verdict>>,
}

impl Content {
    pub fn of(watcher: &Watcher, page: Page, text: String) -> Content {
        Content { page, text, current: watcher.current, verdicts: watcher.verdicts.clone() }
    }

    fn body(&self, style: Style) -> String {
        let Page::Steps(chosen) = self.page else {
            return if self.page == Page::Lesson {
                lesson(style, &STEPS[self.current])
            } else {
                self.text.clone()
            };
        };
        let row = |(index, step): (usize, &Step)| {
            let verdict = self.verdicts[index];
            let label = format!("{:<11}", verdict.map_or("", Verdict::label));
            let label = style.paint(&label, verdict.map_or(Tone::Faint, Tone::of));
            format!(
                "{} {label}  {step}: {}\n",
                if index == chosen { '>' } else { ' ' },
                step.title()
            )
        };
        STEPS.iter().enumerate().map(row).collect()
    }

    fn heading(&self, style: Style) -> [String; 2] {
        let passed =
            self.verdicts.iter().filter(|&&verdict| verdict == Some(Verdict::Passed)).count();
        let file = style.paint(&STEPS[self.current].file(), Tone::Code);
        [progress(style, passed, STEPS.len()), format!("Watching {file}")]
    }
}

pub struct View {
    pub full: Option<FullScreen>,
    pub scroll: Scroll,
    /// Without a full screen, what was printed last.
    printed: Option<Content>,
}

impl View {
    pub fn open(screen: &mut Screen) -> io::Result<View> {
        screen.flush()?;
        let full = screen.can_redraw().then(FullScreen::open).transpose()?;
        Ok(View { full, scroll: Scroll::default(), printed: None })
    }

    /// `status` says what is being waited for, if anything is.
    pub fn show(&mut self, screen: &mut Screen, content: &Content, status: &str) -> io::Result<()> {
        let style = screen.style();
        let [progress, watching] = content.heading(style);
        let Some(full) = &mut self.full else {
            if status.is_empty() && self.printed.replace(content.clone()).as_ref() != Some(content)
            {
                let (rule, keys) = ("─".repeat(60), "h hint, l lesson, n next, q quit");
                writeln!(
                    screen,
                    "\n{rule}\n{}\n{progress}\n{watching}\n{keys}",
                    content.body(style)
                )?;
            }
            return screen.flush();
        };

        let (height, width) = terminal::size();
        let rule = format!(
            "{:─<width$}",
            if status.is_empty() { String::new() } else { format!("── {status} ") }
        );
        let mut frame = vec![progress, watching, style.paint(&rule, Tone::Faint)];
        let room = height.saturating_sub(frame.len() + 1);
        let body = match content.page {
            Page::Steps(chosen) => {
                self.scroll.reveal(chosen, room);
                content.body(style).lines().map(String::from).collect()
            }
            _ => rows(&content.body(style), width),
        };
        frame.extend(self.scroll.window(&body, room));
        let more = if self.scroll.is_at_end() { "" } else { "   ↓ more" };
        let footer = match content.page {
            Page::Result => format!("l lesson   h hint   s steps   e edit   n next   q quit{more}"),
            Page::Hints(_) => {
                format!("Esc result   h next hint   l lesson   s steps   e edit   q quit{more}")
            }
            Page::Lesson => self.scroll.footer("result"),
            Page::Steps(_) => "↑↓ choose   Enter go there   q result".to_string(),
        };
        frame.push(style.paint(&footer, Tone::Faint));
        frame.truncate(height);
        full.draw(frame)
    }
}
