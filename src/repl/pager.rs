//! Text that is longer than the window, a screen at a time.

use std::io;
use std::time::Duration;

use textwrap::core::display_width;

use super::progress::check_interrupt;
use crate::platform::terminal::{self, END_OF_INPUT, FullScreen, INTERRUPT, Key, Keys};
use crate::text::style::{Style, Tone};

/// `text` as the rows that it takes in a window of this width.
pub fn rows(text: &str, width: usize) -> Vec<String> {
    let fold = |line: &str| match display_width(line) > width {
        true => textwrap::wrap(line, width).into_iter().map(String::from).collect(),
        false => vec![line.to_string()],
    };
    text.lines().flat_map(fold).collect()
}

/// How far some rows have been scrolled.
#[derive(Default)]
pub struct Scroll {
    top: usize,
    /// The room and the rows of the last `window`.
    height: usize,
    length: usize,
}

impl Scroll {
    /// Exactly `height` rows, from the top one on.
    pub fn window(&mut self, rows: &[String], height: usize) -> Vec<String> {
        (self.height, self.length) = (height, rows.len());
        self.top = self.top.min(rows.len().saturating_sub(height));
        rows.iter()
            .skip(self.top)
            .cloned()
            .chain(std::iter::repeat(String::new()))
            .take(height)
            .collect()
    }

    /// Moves as `key` asks, if it is a key for that.
    pub fn press(&mut self, key: Key) {
        let page = self.height.saturating_sub(1).max(1);
        self.top = match key {
            Key::Down | Key::Enter | Key::Char('j') => self.top + 1,
            Key::Up | Key::Char('k') => self.top.saturating_sub(1),
            Key::PageDown | Key::Char(' ' | 'f') => self.top + page,
            Key::PageUp | Key::Char('b') => self.top.saturating_sub(page),
            Key::Home => 0,
            Key::End => self.length,
            _ => self.top,
        };
    }

    /// Moves just enough to bring a row into view.
    pub fn reveal(&mut self, row: usize, height: usize) {
        self.top = self.top.clamp((row + 1).saturating_sub(height.max(1)), row);
    }

    pub fn is_at_end(&self) -> bool {
        self.top + self.height >= self.length
    }

    /// The last row of a pager. `leave` is what its key `q` does.
    pub fn footer(&self, leave: &str) -> String {
        let (first, last) = (self.top + 1, self.length.min(self.top + self.height));
        let onward = if self.is_at_end() { "end" } else { "Space more" };
        format!(
            "lines {first}-{last} of {}   {onward}   b back   ↑↓ scroll   q {leave}",
            self.length
        )
    }
}

/// Lets a person read `text`, if it does not fit the window with a prompt under it.
pub fn page(text: &str, style: Style) -> io::Result<()> {
    let (height, width) = terminal::size();
    if rows(text, width).len() < height {
        return Ok(());
    }
    let (keys, mut screen, mut scroll) = (Keys::open(), FullScreen::open()?, Scroll::default());
    while check_interrupt().is_ok() {
        let (height, width) = terminal::size();
        let mut frame = scroll.window(&rows(text, width), height - 1);
        frame.push(style.paint(&scroll.footer("close"), Tone::Faint));
        screen.draw(frame)?;
        match keys.wait(Duration::from_millis(100)) {
            Some(Key::Char('q') | Key::Esc | INTERRUPT | END_OF_INPUT) => break,
            Some(Key::Char(' ')) if scroll.is_at_end() => break,
            Some(key) => scroll.press(key),
            None => {}
        }
    }
    Ok(())
}
