//! Step 5.3: slices of a saved game.
//! The lesson is ex5_3_tokens.md, or `lesson 5.3`.

#![cfg(not(test))] // delete this line first: it hides errors from your editor

use arraycade::ch1::Mark;
use arraycade::ch5::TokenKind;

/// One piece of a saved game. It borrows from the text that it was found in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    /// What it is.
    pub kind: TokenKind,
    /// Its part of the text. A value is without its brackets, and keeps its
    /// backslashes.
    pub text: &str,
    /// The line where it starts, counted from 1.
    pub line: usize,
}

/// Splits what follows a `[` into the value, and what follows its `]`. `None`
/// if there is no `]`.
pub fn split_value(text: &str) -> Option<(&str, &str)> {
    todo!("find the end of the value in {text:?}")
}

/// Every token of `text`. White space between tokens is left out.
pub fn tokens(text: &str) -> Vec<Token> {
    let (mut found, mut rest, mut line) = (Vec::new(), text, 1);
    while let Some(first) = rest.chars().next() {
        // The first character, and all that follows it.
        let one = rest.split_at(first.len_utf8());
        let (kind, (text, after)) = match first {
            '(' => (TokenKind::Open, one),
            ')' => (TokenKind::Close, one),
            ';' => (TokenKind::Semicolon, one),
            '[' => match split_value(one.1) {
                Some(halves) => (TokenKind::Value, halves),
                None => (TokenKind::Unclosed, (rest, "")),
            },
            'A'..='Z' => {
                let end =
                    rest.find(|symbol: char| !symbol.is_ascii_uppercase());
                (TokenKind::Name, rest.split_at(end.unwrap_or(rest.len())))
            }
            _ => (TokenKind::Stray, one),
        };
        if !first.is_whitespace() {
            found.push(Token { kind, text, line });
        }
        line += text.matches('\n').count();
        rest = after;
    }
    found
}

/// The first value of the property `name`. The search stops at the first `)`.
pub fn property(tokens: &[Token], name: &str) -> Option<&str> {
    // `windows(2)` gives each token together with the next one.
    for pair in tokens.windows(2) {
        match (pair[0].kind, pair[1].kind) {
            (TokenKind::Close, _) => break,
            (TokenKind::Name, TokenKind::Value) if pair[0].text == name => {
                return Some(pair[1].text);
            }
            _ => {}
        }
    }
    None
}

/// The name of whoever plays `mark` in a saved game. SGF calls X black, and O
/// white.
pub fn player(text: &str, mark: Mark) -> Option<&str> {
    let name = format!("P{}", if mark == Mark::X { 'B' } else { 'W' });
    property(&tokens(text), &name)
}
