//! The grammar of a file. A game is `(`, one or more nodes, any number of variations, and `)`.
//! A variation has the same form. A node is `;` and its properties.

use crate::ch5::TokenKind::{Close, Name, Open, Semicolon, Unclosed, Value};
use crate::ch5::{Token, split_value, tokens};
use crate::message::{Key, Message, keys};

/// The most brackets that may be open at once. A game has at most 400 moves, so that is enough
/// for a variation at every one.
pub const MAX_DEPTH: usize = 1000;

/// Why a file is not a game that we can load.
#[derive(Debug)]
pub struct SgfError {
    /// The line, counted from 1, and the text there that is wrong. `None` for the whole file.
    pub place: Option<(usize, String)>,
    pub why: Message,
    /// What to do about it.
    pub advice: Key,
}

impl From<Message> for SgfError {
    fn from(why: Message) -> SgfError {
        SgfError { place: None, why, advice: keys::sgf_advice }
    }
}

/// One value, with the name of its property.
pub struct Property<'a> {
    pub name: &'a str,
    pub value: &'a str,
    line: usize,
}

impl Property<'_> {
    pub fn error(&self, why: Message) -> SgfError {
        SgfError {
            place: Some((self.line, format!("{}[{}]", self.name, self.value))),
            ..why.into()
        }
    }
}

/// What a file holds.
pub struct Contents<'a> {
    /// The first game's main line, which takes the first way at every branch.
    pub main_line: Vec<Property<'a>>,
    /// How many other lines that game has.
    pub variations: usize,
    pub games: usize,
}

/// The file from its first game on, with the same line numbers, and with short names. Old
/// programs write `SiZe` for `SZ`, and `Black` for `B`.
pub fn normalize(file: &str) -> Result<String, Message> {
    let file = file.replace("\r\n", "\n").replace('\r', "\n");
    let opens_a_game = |&(index, _): &(usize, _)| file[index + 1..].trim_start().starts_with(';');
    let (start, _) = file.match_indices('(').find(opens_a_game).ok_or(message!(sgf_no_game))?;
    let mut text: String = file[..start].matches('\n').collect();
    let mut rest = &file[start..];
    while let Some((before, inside)) = rest.split_once('[')
        && let Some((value, after)) = split_value(inside)
    {
        let (gap, name) =
            before.split_at(before.trim_end().trim_end_matches(char::is_alphabetic).len());
        let short = name.replace(char::is_lowercase, "");
        text.extend([gap, if short.trim().is_empty() { name } else { &short }, "[", value, "]"]);
        rest = after;
    }
    Ok(text + rest)
}

/// Reads the result of [`normalize`]. Only the first game must be well formed.
pub fn parse(text: &str) -> Result<Contents<'_>, SgfError> {
    let tokens = tokens(text);
    let error = |token: &Token, why: Message| {
        Err(SgfError { place: Some((token.line, token.text.into())), ..why.into() })
    };
    let mut contents =
        Contents { main_line: Vec::new(), variations: 0, games: count_games(&tokens) };
    let mut name = "";
    let mut depth = 1;
    // Each first way is written first, so the main line is all that comes before the first `)`.
    let mut on_main_line = true;
    for (before, token) in tokens.iter().zip(&tokens[1..]) {
        match (before.kind, token.kind) {
            (_, Unclosed) => return error(token, message!(sgf_unclosed_value)),
            (Semicolon | Value | Close, Open) if depth == MAX_DEPTH => {
                return error(token, message!(sgf_too_deep { max: MAX_DEPTH }));
            }
            (Semicolon | Value | Close, Open) => {
                depth += 1;
                contents.variations += usize::from(before.kind == Close);
            }
            (Semicolon | Value | Close, Close) if depth == 1 => return Ok(contents),
            (Semicolon | Value | Close, Close) => {
                depth -= 1;
                on_main_line = false;
            }
            (Semicolon | Value, Name) => name = token.text,
            (Name | Value, Value) if on_main_line => {
                let property = Property { name, value: token.text.trim(), line: token.line };
                if before.kind == Value && ["GM", "SZ", "KR", "PL", "B", "W"].contains(&name) {
                    return Err(property.error(message!(sgf_many_values)));
                }
                contents.main_line.push(property);
            }
            (Open | Semicolon | Value, Semicolon) | (Name | Value, Value) => {}
            (Name, Open | Close | Semicolon | Name) => {
                return error(before, message!(sgf_no_value));
            }
            _ => return error(token, message!(sgf_misplaced)),
        }
    }
    error(&tokens[tokens.len() - 1], message!(sgf_cut_short))
}

fn count_games(tokens: &[Token]) -> usize {
    let mut games = 0;
    let mut depth = 0_usize;
    for pair in tokens.windows(2) {
        if (pair[0].kind, pair[1].kind) == (Open, Semicolon) {
            games += usize::from(depth == 0);
            depth += 1;
        } else if pair[0].kind == Close {
            depth = depth.saturating_sub(1);
        }
    }
    games
}
