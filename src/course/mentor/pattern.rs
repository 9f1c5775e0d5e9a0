//! Patterns with named holes, for the compiler's messages and for code.

use std::ops::Range;

use crate::course::rust::lexer::{self, Token, is_in_word};
use crate::course::syllabus::Term;
use crate::message::catalogue;

/// The name of each hole, and the text that fills it.
pub type Holes = Vec<(&'static str, String)>;

/// `template`, with each `{name}` replaced by the text of that hole, and each `{see:TERM}` by the
/// place where that term is taught.
pub fn fill(template: &str, holes: &Holes) -> String {
    catalogue::fill(template, &mut |wanted, term| {
        if wanted == "see" {
            return Some(
                message!(idea_see { id: Term::find(term).first()?.step.id, term }).to_string(),
            );
        }
        holes.iter().find(|(name, _)| *name == wanted).map(|(_, text)| text.clone())
    })
}

/// Looks for `pattern` in `text`. Each `{name}` stands for the text up to what follows it.
pub fn in_text(pattern: &'static str, text: &str) -> Option<Holes> {
    let mut pieces = pattern.split('{');
    let (_, mut rest) = text.split_once(pieces.next()?)?;
    let mut holes = Holes::new();
    for piece in pieces {
        let (name, next) = piece.split_once('}')?;
        let (value, after) = if next.is_empty() { (rest, "") } else { rest.split_once(next)? };
        holes.push((name, value.to_string()));
        rest = after;
    }
    Some(holes)
}

/// A place where a pattern fits the code.
pub struct Match {
    /// In bytes.
    pub range: Range<usize>,
    pub holes: Holes,
}

impl Match {
    /// All of `text`, with `template` in this place. There, `{it}` is the code that it replaces.
    pub fn replace(&self, text: &str, template: &str) -> String {
        let Range { start, end } = self.range;
        let mut holes = [&self.holes[..], &[("it", text[start..end].to_string())]].concat();
        for (name, code) in &mut holes {
            // A method must be called on the whole of a sum, and not on its last number.
            let is_operator = |token: &Token| token.depth == 0 && "+-*/%|^".contains(token.text);
            if template.contains(&format!("{{{name}}}."))
                && !template.contains("}..")
                && lexer::tokens(code).iter().any(is_operator)
            {
                *code = format!("({code})");
            }
        }
        [&text[..start], &fill(template, &holes), &text[end..]].concat()
    }
}

/// Every place in this `part` of `text` where `pattern` fits. A pattern is pieces between spaces:
///
/// | Piece | Fits |
/// |---|---|
/// | `a/b` | either token |
/// | `@name` | a word, which must be the same as before if the hole is among those `known` |
/// | `…name` | as few tokens as will do, with every bracket closed |
/// | `…` | the same, but it may end inside a bracket |
/// | `^`, `$` | the start and the end of the part |
pub fn in_code(pattern: &'static str, text: &str, part: Range<usize>, known: &Holes) -> Vec<Match> {
    const OPERATORS: &str = "== != <= >= += -= -> => :: .. && || ++ -- ** === !==";
    let mut tokens = vec![Token { text: "^", start: part.start, depth: 0 }];
    for mut token in lexer::tokens(&text[part.clone()]) {
        token.start += part.start;
        match tokens[1..].last_mut().map(|last| (&text[last.start..end(&token)], last)) {
            Some((both, last)) if OPERATORS.split(' ').any(|one| one == both) => last.text = both,
            _ => tokens.push(token),
        }
    }
    tokens.push(Token { text: "$", start: part.end, depth: 0 });
    let pattern: Vec<&str> = pattern.split(' ').collect();
    let match_at = |first: usize| {
        let (left, holes) = fits(&pattern, &tokens[first..], text, known.clone())?;
        let range = tokens[first].start..end(&tokens[tokens.len() - left - 1]).min(part.end);
        Some(Match { range, holes })
    };
    (0..tokens.len()).filter_map(match_at).collect()
}

/// If `code` starts with `pattern`, how many tokens are left, and the holes.
fn fits(
    pattern: &[&'static str],
    code: &[Token],
    text: &str,
    mut holes: Holes,
) -> Option<(usize, Holes)> {
    let Some((&piece, pattern)) = pattern.split_first() else { return Some((code.len(), holes)) };
    let first = code.first()?;
    if let Some(name) = piece.strip_prefix('…') {
        let mut depth = 0;
        let mut run = "";
        for (index, token) in code.iter().enumerate() {
            if (depth == 0 || name.is_empty())
                && let Some((left, mut holes)) = fits(pattern, &code[index..], text, holes.clone())
            {
                holes.extend((!name.is_empty()).then(|| (name, run.to_string())));
                return Some((left, holes));
            }
            depth += i32::from("([{".contains(token.text)) - i32::from(")]}".contains(token.text));
            run = text.get(first.start..end(token)).filter(|_| depth >= 0)?;
        }
        return None;
    }
    let is_fit = match piece.strip_prefix('@') {
        Some(name) => {
            holes.push((name, first.text.to_string()));
            first.text.starts_with(is_in_word) && fill(&format!("{{{name}}}"), &holes) == first.text
        }
        None => piece.split('/').any(|one| one == first.text),
    };
    is_fit.then(|| fits(pattern, &code[1..], text, holes))?
}

fn end(token: &Token) -> usize {
    token.start + token.text.len()
}

/// The number of the line of `text` that has this byte.
pub fn line_of(text: &str, byte: usize) -> usize {
    text[..byte].matches('\n').count() + 1
}
