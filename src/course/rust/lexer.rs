//! Rust source as tokens, so that a comment or a string is never taken for code.

/// A word, a number, a literal or one sign of punctuation.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    /// Its place in the source, in bytes.
    pub start: usize,
    /// How many pairs of brackets are around it. A bracket is outside its own pair.
    pub depth: usize,
}

/// The tokens of `source`, without white space and comments. It need not be valid Rust.
pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut depth = 0_usize;
    let mut rest = source;
    while let Some(first) = rest.chars().next() {
        let comment = comment_length(rest);
        let length = comment.or_else(|| literal_length(rest)).unwrap_or(match is_in_word(first) {
            true => rest.len() - rest.trim_start_matches("r#").trim_start_matches(is_in_word).len(),
            false => first.len_utf8(),
        });
        depth = depth.saturating_sub(")]}".contains(first).into());
        if comment.is_none() && !first.is_whitespace() {
            tokens.push(Token { text: &rest[..length], start: source.len() - rest.len(), depth });
        }
        depth += usize::from("([{".contains(first));
        rest = &rest[length..];
    }
    tokens
}

/// The index of the bracket that closes the one at `open`, or else the number of tokens.
pub fn closing(tokens: &[Token], open: usize) -> usize {
    open + 1 + tokens[open + 1..].iter().take_while(|next| next.depth > tokens[open].depth).count()
}

/// The same, as bare text.
pub fn words(source: &str) -> Vec<&str> {
    tokens(source).iter().map(|token| token.text).collect()
}

/// Whether the tokens of `piece` stand together somewhere in `source`.
pub fn contains(source: &str, piece: &str) -> bool {
    let piece = words(piece);
    words(source).windows(piece.len()).any(|window| window == piece)
}

pub fn is_in_word(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_'
}

fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("//") {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    text.strip_prefix("/*")?;
    let mut depth = 1;
    let mut end = 2;
    while depth > 0 && end < text.len() {
        (depth, end) = match text.as_bytes()[end..] {
            [b'/', b'*', ..] => (depth + 1, end + 2),
            [b'*', b'/', ..] => (depth - 1, end + 2),
            _ => (depth, end + 1),
        };
    }
    Some(end)
}

/// The length of the string or the character that `text` starts with.
fn literal_length(text: &str) -> Option<usize> {
    if let Some(raw) = text.strip_prefix('r').or(text.strip_prefix("br")) {
        let inside = raw.trim_start_matches('#').strip_prefix('"')?;
        let close = format!("\"{}", "#".repeat(raw.len() - inside.len() - 1));
        return Some(text.len() - inside.split_once(&close).unwrap_or_default().1.len());
    }
    let mut symbols = text.char_indices();
    let quote = symbols.next().map(|(_, quote)| quote).filter(|quote| "\"'".contains(*quote))?;
    if quote == '\'' && !text[1..].starts_with('\\') && text.chars().nth(2) != Some('\'') {
        return None; // a lifetime
    }
    while let Some((index, symbol)) = symbols.next() {
        if symbol == quote {
            return Some(index + 1);
        } else if symbol == '\\' {
            symbols.next();
        }
    }
    Some(text.len())
}
