use arraycade::ch1::Mark;
use arraycade::ch5::TokenKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'text> {
    pub kind: TokenKind,
    pub text: &'text str,
    pub line: usize,
}

pub fn split_value<'text>(text: &'text str) -> Option<(&'text str, &'text str)> {
    let bytes = text.as_bytes();
    let mut at = 0;
    while at < bytes.len() {
        match bytes[at] {
            b']' => return Some((&text[..at], &text[at + 1..])),
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
    None
}

pub fn tokens<'text>(text: &'text str) -> Vec<Token<'text>> {
    let mut found = Vec::new();
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        let line = 1 + text[..at].matches('\n').count();
        let rest = &text[at..];
        let capitals = rest.chars().take_while(|symbol| symbol.is_ascii_uppercase()).count();
        let (kind, piece) = match first {
            '(' => (TokenKind::Open, &rest[..1]),
            ')' => (TokenKind::Close, &rest[..1]),
            ';' => (TokenKind::Semicolon, &rest[..1]),
            '[' => match split_value(&rest[1..]) {
                Some((value, _)) => (TokenKind::Value, value),
                None => (TokenKind::Unclosed, rest),
            },
            _ if capitals > 0 => (TokenKind::Name, &rest[..capitals]),
            _ => (TokenKind::Stray, &rest[..first.len_utf8()]),
        };
        at += piece.len() + if kind == TokenKind::Value { 2 } else { 0 };
        if !first.is_whitespace() {
            found.push(Token { kind, text: piece, line });
        }
    }
    found
}

pub fn property<'list, 'text>(tokens: &'list [Token<'text>], name: &str) -> Option<&'text str> {
    for index in 1..tokens.len() {
        let (before, token) = (tokens[index - 1], tokens[index]);
        if before.kind == TokenKind::Close {
            return None;
        }
        if before.kind == TokenKind::Name && before.text == name && token.kind == TokenKind::Value {
            return Some(token.text);
        }
    }
    None
}

pub fn player(text: &str, mark: Mark) -> Option<&str> {
    match mark {
        Mark::X => property(&tokens(text), "PB"),
        Mark::O => property(&tokens(text), "PW"),
    }
}
