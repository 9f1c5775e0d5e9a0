//! Numbers, lists and other people's words as text.

use std::fmt::{self, Alignment, Display, Write};

use textwrap::core::display_width;

/// Text whose width, as in `{:<10}`, counts columns. A Chinese character takes two.
pub struct Aligned<'a>(pub &'a str);

impl Display for Aligned<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gap = f.width().map_or(0, |width| width.saturating_sub(display_width(self.0)));
        let gap = f.fill().to_string().repeat(gap);
        match f.align() {
            Some(Alignment::Right) => write!(f, "{gap}{}", self.0),
            _ => write!(f, "{}{gap}", self.0),
        }
    }
}

/// `5478` as `5,478`.
pub fn thousands(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// A slot's value in one of the forms that every message has. `,` groups the digits of a number,
/// and `game|games` is the first word if the number is 1, and otherwise the second.
pub fn in_form(value: &str, form: &str) -> String {
    match (form.split_once('|'), value.parse()) {
        (Some((one, _)), Ok(1)) => one.to_string(),
        (Some((_, several)), _) => several.to_string(),
        (None, Ok(number)) if form == "," => thousands(number),
        _ => value.to_string(),
    }
}

/// The ASCII for a sign that a Chinese keyboard types. Any other character stays as it is.
pub fn half_width(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((symbol as u32 - '！' as u32) as u8 + b'!'),
        '、' => ',',
        '。' => '.',
        '“' | '”' => '"',
        '【' => '[',
        '】' => ']',
        _ => symbol,
    }
}

/// The items with `separator` between them. This is for code and data, and not for a sentence.
pub fn join(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    let mut text = String::new();
    let mut before = "";
    for item in items {
        let _ = write!(text, "{before}{item}");
        before = separator;
    }
    text
}

/// Someone else's line, with no control over the terminal.
pub fn visible(line: &str) -> String {
    line.replace('\t', "→").replace(char::is_control, "\u{fffd}")
}

/// The same, cut to its first line and to at most `most` characters.
pub fn excerpt(text: &str, most: usize) -> String {
    let start: String = text.chars().take_while(|&symbol| symbol != '\n').take(most).collect();
    visible(&start) + if start == text { "" } else { "…" }
}

/// The same, for up to `most` short lines.
pub fn sanitize(text: &str, most: usize) -> String {
    let mut lines = text.split('\n');
    let start = join(lines.by_ref().take(most).map(|line| excerpt(line, 200)), "\n");
    start + lines.next().map_or("", |_| "\n…")
}
