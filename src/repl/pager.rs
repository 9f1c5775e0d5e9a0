//! Text that is longer than the window, a screen at a time.

use std::io;
use std::time::Duration;

use crate::message::Message;
use crate::platform::signals;
use crate::platform::terminal::{self, END_OF_INPUT, FullScreen, INTERRUPT, KeyCode, Keys};
use crate::text::style::{Style, Tone};
use crate::text::wrap::rows;

/// How often a full screen looks for a change other than a key.
pub const POLL: Duration = Duration::from_millis(100);

/// The row that `key` leads to from `row`. It may be past the end.
pub fn row_after(key: KeyCode, row: usize, page: usize) -> usize {
    match key {
        KeyCode::Down | KeyCode::Enter | KeyCode::Char('j') => row + 1,
        KeyCode::Up | KeyCode::Char('k') => row.saturating_sub(1),
        KeyCode::PageDown | KeyCode::Char(' ' | 'f') => row + page,
        KeyCode::PageUp | KeyCode::Char('b') => row.saturating_sub(page),
        KeyCode::Home => 0,
        KeyCode::End => usize::MAX,
        _ => row,
    }
}

/// How far some rows have been scrolled.
#[derive(Default)]
pub struct Scroll {
    pub top: usize,
    /// The height of the last `window`, and the number of rows that it was given.
    height: usize,
    length: usize,
}

impl Scroll {
    /// Exactly `height` rows, from the top one on.
    pub fn window(&mut self, rows: &[String], height: usize) -> Vec<String> {
        let top = self.top.min(rows.len().saturating_sub(height));
        *self = Scroll { top, height, length: rows.len() };
        (top..top + height).map(|row| rows.get(row).cloned().unwrap_or_default()).collect()
    }

    pub fn press(&mut self, key: KeyCode) {
        self.top = row_after(key, self.top, self.height.max(2) - 1).min(self.length);
    }

    fn is_at_end(&self) -> bool {
        self.top + self.height >= self.length
    }

    /// The end of a footer, which says so if there are more rows below.
    pub fn more(&self) -> String {
        if self.is_at_end() { String::new() } else { format!("   {}", message!(watch_more)) }
    }

    /// The last row of a pager. `leave` says what the key `q` does.
    pub fn footer(&self, leave: Message) -> Message {
        message!(pager_footer {
            first: self.top + 1,
            last: self.length.min(self.top + self.height),
            total: self.length,
            onward: if self.is_at_end() { message!(pager_end) } else { message!(pager_more) },
            leave,
        })
    }
}

/// Lets a person read `text`, if it does not fit the window with a prompt under it.
pub fn page(text: &str, style: Style) -> io::Result<()> {
    let mut size = terminal::size();
    let mut body = rows(text, size.1);
    if body.len() < size.0 {
        return Ok(());
    }
    let keys = Keys::open();
    let mut screen = FullScreen::open()?;
    let mut scroll = Scroll::default();
    while !signals::is_interrupted() {
        if size != terminal::size() {
            size = terminal::size();
            body = rows(text, size.1);
        }
        let mut frame = scroll.window(&body, size.0 - 1);
        frame.push(style.paint(scroll.footer(message!(pager_close)), Tone::Faint));
        screen.draw(frame)?;
        match keys.wait(POLL) {
            Some(KeyCode::Char('q') | KeyCode::Esc | INTERRUPT | END_OF_INPUT) => break,
            Some(KeyCode::Char(' ')) if scroll.is_at_end() => break,
            Some(key) => scroll.press(key),
            None => {}
        }
    }
    Ok(())
}
