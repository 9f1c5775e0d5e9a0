//! Breaking text into lines: at its spaces, and between Chinese characters.

use textwrap::core::{Word, display_width};
use textwrap::{Options, WordSeparator, WordSplitter};

/// No line starts with one of the first signs, or ends in one of the second.
const CLOSING: &str = "，。、；：？！）》」』】”’…—,.;:?!)]";
const OPENING: &str = "（《「『【“‘([";

/// Code in backticks stays on one line, if it has fewer bytes than this.
const MAX_UNBROKEN: usize = 28;

/// Breaks a paragraph. `first` starts its first line, and `later` the others.
pub fn wrap(paragraph: &str, width: usize, first: &str, later: &str) -> String {
    let options = options(width).break_words(false);
    textwrap::fill(paragraph, options.initial_indent(first).subsequent_indent(later))
}

/// `text` as the rows that it takes in a window of this width.
pub fn rows(text: &str, width: usize) -> Vec<String> {
    let mut rows = Vec::new();
    for line in text.lines() {
        if display_width(line) > width {
            rows.extend(textwrap::wrap(line, options(width)).into_iter().map(String::from));
        } else {
            rows.push(line.to_string());
        }
    }
    rows
}

fn options(width: usize) -> Options<'static> {
    let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
    options.word_separator(WordSeparator::Custom(words))
}

fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let is_wide = |symbol: char| !symbol.is_ascii() && display_width(&symbol.to_string()) > 1;
    let mut words = Vec::new();
    let mut start = 0;
    // A colour must not run over a line end, and neither must short code.
    let mut is_painted = false;
    let mut code_length = None;
    for ((index, next), last) in line.char_indices().skip(1).zip(line.chars()) {
        match last {
            '\x1b' => is_painted = !line[index..].starts_with("[0m"),
            '`' if code_length.is_some() => code_length = None,
            '`' => code_length = line[index..].find('`'),
            _ => {}
        }
        let is_between_characters = (is_wide(last) || is_wide(next))
            && !(CLOSING.contains(next) || OPENING.contains(last) || is_painted);
        let is_in_short_code = code_length.is_some_and(|length| length < MAX_UNBROKEN);
        if next != ' ' && (last == ' ' || is_between_characters) && !is_in_short_code {
            words.push(Word::from(&line[start..index]));
            start = index;
        }
    }
    Box::new(words.into_iter().chain([Word::from(&line[start..])]))
}
