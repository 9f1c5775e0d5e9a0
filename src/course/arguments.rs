//! From what is typed after `try` to a probe's full arguments.

use super::Part;
use crate::notation::parse_grid;
use crate::probe::LIVE;

impl Part {
    /// The parameters' names, without their defaults.
    pub fn parameters(&self) -> impl Iterator<Item = &'static str> {
        self.usage
            .split_whitespace()
            .map(|word| word.split_once('=').map_or(word, |(name, _)| name))
    }

    /// The parameters as a usage line.
    pub fn form(&self) -> String {
        self.parameters().map(|name| format!("[{name}]")).collect::<Vec<_>>().join(" ")
    }

    /// Completes what was typed after `try STEP`, following `usage`:
    ///
    /// - `BOARD`, `GRID`, `MARK`, `K` and `SEED` come from the game if they are left out;
    /// - `a|b` is one of those words, and the first if it is left out;
    /// - `NAME=text` is any word, and `text` if it is left out;
    /// - `NAME...=text` is all the remaining words; without `=text`, none means a live run.
    ///
    /// `None` if words are left over.
    pub fn arguments(&self, typed: &[&str], game: &Defaults) -> Option<String> {
        let split = typed
            .iter()
            .flat_map(|word| word.split([',', '(', ')']))
            .filter(|word| !word.is_empty());
        let words: Vec<&str> =
            if self.usage.contains("...") { typed.to_vec() } else { split.collect() };
        let mut words = words.into_iter().map(str::to_lowercase).peekable();
        let mut args = Vec::new();
        for parameter in self.usage.split_whitespace() {
            let (name, default) = parameter.split_once('=').unwrap_or((parameter, LIVE));
            let mut upper_if =
                |fits: fn(&String) -> bool| words.next_if(fits).map(|word| word.to_uppercase());
            args.push(match name {
                "BOARD" | "GRID" => upper_if(|word| {
                    word.contains('/') || (word.len() > 1 && parse_grid(word).is_ok())
                })
                .unwrap_or_else(|| game.position.clone()),
                "MARK" => upper_if(|word| word == "x" || word == "o").unwrap_or_else(|| {
                    // On a typed position, it is that position's turn and not the game's.
                    let marks = args
                        .first()
                        .map_or(0, |position: &String| position.matches(['X', 'O']).count());
                    ["X", "O"][marks % 2].to_string()
                }),
                "K" => words.next().unwrap_or_else(|| game.k.to_string()),
                "SEED" => words.next().unwrap_or_else(|| game.seed.to_string()),
                _ if name.contains('|') => words
                    .next_if(|word| name.split('|').any(|choice| choice == word))
                    .unwrap_or_else(|| name.split('|').next().unwrap_or_default().to_string()),
                _ if name.ends_with("...") && words.peek().is_some() => {
                    words.by_ref().collect::<Vec<_>>().join(" ")
                }
                _ => words.next().unwrap_or_else(|| default.to_string()),
            });
        }
        words.next().is_none().then(|| args.join(" "))
    }
}

/// What the game in hand gives to [`Part::arguments`].
pub struct Defaults {
    /// As in `XO./.X./...`.
    pub position: String,
    /// How many in a row win.
    pub k: usize,
    /// For a function that takes dice.
    pub seed: usize,
}
