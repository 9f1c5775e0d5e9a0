//! The grammar of a file. A game is `(`, one or more nodes, any number of variations, and `)`.
//! A variation has the same form. A node is `;` and its properties.

use super::fault::{Cause, Fault, MAX_DEPTH};
use crate::ch5::TokenKind::{Close, Name, Open, Semicolon, Unclosed, Value};
use crate::ch5::{Token, tokens};

/// One value, with the name of its property.
#[derive(Clone, Copy)]
pub struct Property<'a> {
    pub name: &'a str,
    pub value: &'a str,
    pub line: usize,
    /// Whether another value of the same property comes before it.
    pub is_extra: bool,
}

impl Property<'_> {
    pub fn fault(self, cause: Cause) -> Fault {
        Fault { place: Some((self.line, format!("{}[{}]", self.name, self.value))), cause }
    }
}

/// What a file holds.
pub struct Outline<'a> {
    /// The file from its first game on.
    pub text: &'a str,
    /// The first game's main line, which takes the first way at every branch.
    pub main_line: Vec<Property<'a>>,
    /// How many other lines that game has.
    pub variations: usize,
    pub games: usize,
}

/// Only the first game must be well formed.
pub fn outline(file: &str) -> Result<Outline<'_>, Fault> {
    let opens_a_game = |&(index, _): &(usize, _)| file[index + 1..].trim_start().starts_with(';');
    let (start, _) = file.match_indices('(').find(opens_a_game).ok_or(Cause::NoGame)?;
    let (skipped, text) = (file[..start].matches('\n').count(), &file[start..]);
    let mut tokens = tokens(text);
    tokens.iter_mut().for_each(|token| token.line += skipped);

    let (game, rest) = tokens.split_at(first_game_length(&tokens)?);
    let ends = game.windows(2).filter(|pair| pair[0].kind != Close && pair[1].kind == Close);
    let (variations, games) = (ends.count() - 1, 1 + count_games(rest));
    Ok(Outline { text, main_line: main_line(game), variations, games })
}

fn first_game_length(tokens: &[Token]) -> Result<usize, Fault> {
    let fault = |token: Token, cause| Fault { place: Some((token.line, token.text.into())), cause };
    let mut depth = 1;
    for (index, pair) in tokens.windows(2).enumerate() {
        match (pair[0].kind, pair[1].kind) {
            (_, Unclosed) => return Err(fault(pair[1], Cause::UnclosedValue)),
            (Semicolon | Value | Close, Open) if depth == MAX_DEPTH => {
                return Err(fault(pair[1], Cause::TooDeep));
            }
            (Semicolon | Value | Close, Open) => depth += 1,
            (Semicolon | Value | Close, Close) if depth == 1 => return Ok(index + 2),
            (Semicolon | Value | Close, Close) => depth -= 1,
            (Open | Semicolon | Value, Semicolon)
            | (Semicolon | Value, Name)
            | (Name | Value, Value) => {}
            (Name, Open | Close | Semicolon | Name) => return Err(fault(pair[0], Cause::NoValue)),
            _ => return Err(fault(pair[1], Cause::Misplaced)),
        }
    }
    Err(fault(tokens[tokens.len() - 1], Cause::CutShort))
}

/// Each first way is written first, so the main line is all that comes before the first `)`.
fn main_line<'a>(game: &[Token<'a>]) -> Vec<Property<'a>> {
    let (mut properties, mut name) = (Vec::new(), "");
    for pair in game.windows(2).take_while(|pair| pair[1].kind != Close) {
        let Token { kind, text, line } = pair[1];
        match kind {
            Name => name = text,
            Value => properties.push(Property {
                name,
                value: text.trim(),
                line,
                is_extra: pair[0].kind == Value,
            }),
            _ => {}
        }
    }
    properties
}

fn count_games(tokens: &[Token]) -> usize {
    let (mut games, mut depth) = (0, 0_usize);
    for pair in tokens.windows(2) {
        match (pair[0].kind, pair[1].kind) {
            (Open, Semicolon) => (games, depth) = (games + usize::from(depth == 0), depth + 1),
            (Close, _) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    games
}
