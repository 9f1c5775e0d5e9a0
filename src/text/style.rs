//! How text may look where it is going: its colours and its width.

use std::fmt::Display;

use colored::{Color, ColoredString, Colorize};

use super::excerpt::fit;
use super::report::{Role, TextLine};
use super::wrap::{rows, wrap};
use crate::course::judge::Verdict;
use crate::message::{ENGLISH, Language, Message, join, language};

const RING_COLORS: [Color; 5] =
    [Color::Cyan, Color::Yellow, Color::Magenta, Color::Green, Color::Blue];

/// What a piece of text means. Its colour is chosen here alone.
#[derive(Clone, Copy)]
pub enum Tone {
    X,
    O,
    Good,
    Bad,
    Strong,
    Faint,
    Code,
    /// One of a spiral's rings.
    Ring(usize),
}

impl Tone {
    pub fn of(verdict: Verdict) -> Tone {
        match verdict {
            Verdict::NotStarted => Tone::Faint,
            Verdict::Failing => Tone::Bad,
            Verdict::Passed => Tone::Good,
        }
    }

    pub fn paint(self, text: &str) -> ColoredString {
        match self {
            Tone::X => text.cyan().bold(),
            Tone::O => text.yellow().bold(),
            Tone::Good => text.green().bold(),
            Tone::Bad => text.red().bold(),
            Tone::Strong => text.bold(),
            Tone::Faint => text.dimmed(),
            Tone::Code => text.cyan(),
            Tone::Ring(ring) => text.color(RING_COLORS[ring % RING_COLORS.len()]),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Style {
    pub color: bool,
    /// The width of the window, if a person is looking at one.
    pub window: Option<usize>,
}

impl Style {
    /// For a file or a pipe.
    pub const PLAIN: Style = Style { color: false, window: None };

    pub fn paint(self, text: impl Display, tone: Tone) -> String {
        let text = text.to_string();
        if self.color { tone.paint(&text).to_string() } else { text }
    }

    /// The language of the lines that scripts rely on. Only a person gets them translated.
    pub fn fixed_language(self) -> &'static Language {
        if self.window.is_some() { language() } else { ENGLISH }
    }

    /// Such a line, or a part of one.
    pub fn fixed(self, message: Message) -> String {
        message.text_in(self.fixed_language())
    }

    /// The most columns that a line of prose takes.
    pub fn width(self) -> usize {
        self.window.map_or(80, |width| width.clamp(30, 92)) - 1
    }

    /// [`wrap`] at this width.
    pub fn wrap(self, paragraph: impl Display, first: &str, later: &str) -> String {
        wrap(&paragraph.to_string(), self.width(), first, later)
    }

    /// Each line of `text` as a paragraph.
    pub fn prose(self, text: impl Display) -> String {
        self.render(&Role::Prose.lines(&text.to_string()))
    }

    /// Lines in their colours, with paragraphs wrapped.
    pub fn render(self, lines: &[TextLine]) -> String {
        let window = self.window.unwrap_or(usize::MAX);
        let mut page = String::new();
        for TextLine { role, text } in lines {
            let indent = &text[..text.len() - text.trim_start().len()];
            page += &match role {
                Role::Verdict | Role::Cause | Role::Tip | Role::Prose => {
                    self.wrap(text.trim_start(), indent, indent)
                }
                Role::Alert => {
                    join(rows(text, window).iter().map(|row| self.paint(row, Tone::Bad)), "\n")
                }
                Role::Command => self.paint(text, Tone::Code),
                Role::Detail => text.clone(),
            };
            page.push('\n');
        }
        fit(&page, window)
    }
}
