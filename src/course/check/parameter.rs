//! The parameters of a probe, and how what is typed after `try` fills them.

use crate::boards::parse_grid;
use crate::message::join;
use crate::probe::LIVE;

/// One parameter. Each takes one word, but for the last three, which take all that are left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Param {
    /// A 3×3 position. This and the next four come from the game if they are left out.
    Board,
    /// A position of any shape.
    Grid,
    Mark,
    /// How many in a row win.
    K,
    /// For dice.
    Seed,
    /// One of these words. The first is the default.
    Choice(&'static [&'static str]),
    /// Its name and its default.
    Number(&'static str, i64),
    /// Its name and its default.
    Word(&'static str, &'static str),
    /// Rows and columns, with this default.
    Size(&'static str),
    /// Its name and its default.
    Words(&'static str, &'static str),
    /// A line of text in which a comma stands for a space, with this default.
    Text(&'static str),
    /// The input of a dialogue, a word for each line. If it is left out, a person types it.
    Script,
}

impl Param {
    pub fn name(self) -> String {
        match self {
            Param::Board => "board",
            Param::Grid => "grid",
            Param::Mark => "mark",
            Param::K => "k",
            Param::Seed => "seed",
            Param::Choice(choices) => return choices.join("|"),
            Param::Number(name, _) | Param::Word(name, _) | Param::Words(name, _) => name,
            Param::Size(_) => "size",
            Param::Text(_) => "text",
            Param::Script => "input",
        }
        .to_string()
    }

    pub fn takes_the_rest(self) -> bool {
        matches!(self, Param::Words(..) | Param::Text(_) | Param::Script)
    }
}

/// What the game in hand gives to [`complete`].
pub struct Defaults {
    /// As in `XO./.X./...`.
    pub position: String,
    pub k: usize,
    pub seed: usize,
}

/// Each parameter with its part of `args`.
pub fn split<'a>(params: &[Param], args: &'a str) -> Vec<(Param, &'a str)> {
    params.iter().copied().zip(args.splitn(params.len(), ' ')).collect()
}

/// The full arguments for what was `typed`. `None` if words are left over.
pub fn complete(params: &[Param], typed: &str, game: &Defaults) -> Option<String> {
    let takes_the_rest = params.last().is_some_and(|last| last.takes_the_rest());
    let typed = if takes_the_rest { typed } else { &typed.replace([',', '(', ')'], " ") };
    let mut words = typed.split_whitespace().peekable();
    let mut args: Vec<String> = Vec::new();
    for &param in params {
        let fits = |word: &&str| match param {
            Param::Board | Param::Grid => {
                word.contains('/') || (word.len() > 1 && parse_grid(word).is_ok())
            }
            Param::Mark => ["x", "o"].contains(&&*word.to_lowercase()),
            Param::Choice(choices) => choices.contains(&&*word.to_lowercase()),
            _ => true,
        };
        args.push(match (param, words.next_if(fits)) {
            (Param::Board | Param::Grid | Param::Mark, Some(word)) => word.to_uppercase(),
            (_, Some(word)) if param.takes_the_rest() => {
                join([word].into_iter().chain(words.by_ref()), " ")
            }
            (_, Some(word)) => word.to_lowercase(),
            (Param::Board | Param::Grid, None) => game.position.clone(),
            (Param::Mark, None) => {
                // On a typed position, it is that position's turn and not the game's.
                let marks = args.first().map_or(0, |position| position.matches(['X', 'O']).count());
                ["X", "O"][marks % 2].to_string()
            }
            (Param::K, None) => game.k.to_string(),
            (Param::Seed, None) => game.seed.to_string(),
            (Param::Choice(choices), None) => choices[0].to_string(),
            (Param::Number(_, default), None) => default.to_string(),
            (
                Param::Size(default)
                | Param::Text(default)
                | Param::Word(_, default)
                | Param::Words(_, default),
                None,
            ) => default.to_string(),
            (Param::Script, None) => LIVE.to_string(),
        });
    }
    words.next().is_none().then(|| args.join(" "))
}
