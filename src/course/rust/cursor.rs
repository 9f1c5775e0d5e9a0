//! The tokens of one file, and small questions about them. A token is named by its index.

use super::lexer::{Token, closing, is_in_word, tokens};

/// The keywords that an expression can follow.
const BEFORE_EXPRESSION: [&str; 11] =
    ["move", "return", "in", "else", "break", "if", "match", "while", "mut", "unsafe", "loop"];

pub struct Code<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
}

impl<'a> Code<'a> {
    pub fn new(text: &'a str) -> Code<'a> {
        Code { text, tokens: tokens(text) }
    }

    /// Outside the file it is empty.
    pub fn word(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    /// In bytes.
    pub fn start(&self, at: usize) -> usize {
        self.tokens.get(at).map_or(self.text.len(), |token| token.start)
    }

    /// Where the token before `at` ends, in bytes.
    pub fn end_before(&self, at: usize) -> usize {
        self.start(at - 1) + self.word(at - 1).len()
    }

    /// Whether a word, or a sign such as `=>` that may be several tokens, starts here.
    pub fn is(&self, at: usize, wanted: &str) -> bool {
        self.word(at) == wanted
            || !wanted.starts_with(is_in_word) && self.text[self.start(at)..].starts_with(wanted)
    }

    /// The token after this one. After an opening bracket, the token after its partner.
    pub fn skip(&self, at: usize) -> usize {
        if at < self.tokens.len() && "([{".contains(self.word(at)) {
            return closing(&self.tokens, at) + 1;
        }
        at + 1
    }

    /// Whether this is a closing bracket, or the end of the file.
    pub fn is_end(&self, at: usize) -> bool {
        ")]}".contains(self.word(at))
    }

    /// The first of `wanted` from `at` on that is outside all brackets, or else the end.
    pub fn find(&self, mut at: usize, wanted: &[&str]) -> usize {
        while !self.is_end(at) && !wanted.iter().any(|word| self.is(at, word)) {
            at = if self.is(at, "..=") { at + 3 } else { self.skip(at) };
        }
        at
    }

    /// The token after the `<...>` that starts here.
    pub fn skip_angles(&self, mut at: usize) -> usize {
        let mut open = 0;
        loop {
            open += i32::from(self.is(at, "<")) - i32::from(self.is(at, ">"));
            at = if self.is(at, "->") { at + 2 } else { self.skip(at) };
            if open == 0 || self.is_end(at) {
                return at;
            }
        }
    }

    pub fn is_name(&self, at: usize) -> bool {
        self.word(at).starts_with(is_in_word) && !BEFORE_EXPRESSION.contains(&self.word(at))
    }

    /// Whether a `|` after this token is an operator, and not the start of a closure.
    pub fn ends_value(&self, at: usize) -> bool {
        self.is_name(at) || self.word(at).ends_with([')', ']', '}', '?', '"', '\''])
    }

    /// The names of the variables that the pattern from `start` on binds. It may have a type.
    pub fn pattern_names(&self, start: usize, end: usize) -> Vec<&'a str> {
        let mut names = Vec::new();
        for at in start..end.min(self.tokens.len()) {
            let word = self.word(at);
            let is_colon = |at| self.is(at, ":") && !self.is(at, "::") && !self.is(at - 1, "::");
            let is_outer = self.tokens[at].depth == self.tokens[start].depth;
            if is_outer && is_colon(at) {
                break;
            }
            let is_path = self.is(at.saturating_sub(2), "::") || self.is(at + 1, "::");
            let is_field = !is_outer && is_colon(at + 1);
            let is_constant = word
                .starts_with(|first: char| first.is_uppercase() || first.is_numeric())
                || ["_", "ref", "true", "false"].contains(&word);
            let is_prefix = self.word(at + 1).starts_with(['(', '!', '\'']);
            let is_other = is_path || is_field || is_constant || is_prefix || self.is(at - 1, "'");
            if self.is_name(at) && !is_other {
                names.push(word);
            }
        }
        names
    }
}
