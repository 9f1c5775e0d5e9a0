//! Step 7.5: a league that keeps its own rules.

use arraycade::ch1::Mark;
use arraycade::ch7::{GameResult, LeagueError};

/// A player's name: 1 to 12 letters or digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// The name, or `None` if `text` is not fit to be one.
    ///
    /// ```
    /// use arraycade::ch7::Name;
    ///
    /// assert_eq!(Name::new("ann").unwrap().as_ref(), "ann");
    /// assert_eq!(Name::new("ann lee"), None);
    /// ```
    pub fn new(text: impl Into<String>) -> Option<Name> {
        let text = text.into();
        let fits = (1..=12).contains(&text.chars().count());
        let is_plain = text.chars().all(char::is_alphanumeric);
        if fits && is_plain { Some(Name(text)) } else { None }
    }
}

impl AsRef<str> for Name {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

/// Players and their results. Each result is between two of those players.
#[derive(Clone, Debug, Default)]
pub struct League {
    players: Vec<Name>,
    results: Vec<GameResult>,
}

impl League {
    /// Adds a player. `false` if there is one of that name already.
    pub fn join(&mut self, name: Name) -> bool {
        let is_new = !self.has(name.as_ref());
        if is_new {
            self.players.push(name);
        }
        is_new
    }

    /// The players, in the order in which they joined.
    pub fn players(&self) -> impl Iterator<Item = &Name> {
        self.players.iter()
    }

    /// Adds a result. One that is refused changes nothing.
    pub fn record(
        &mut self,
        x: impl AsRef<str>,
        o: impl AsRef<str>,
        winner: Option<Mark>,
    ) -> Result<(), LeagueError> {
        let x = x.as_ref();
        let o = o.as_ref();
        if !self.has(x) || !self.has(o) {
            return Err(LeagueError::UnknownPlayer);
        }
        if x == o {
            return Err(LeagueError::SamePlayer);
        }
        self.results.push(GameResult::new(x, o, winner));
        Ok(())
    }

    /// The results, oldest first.
    pub fn results(&self) -> impl Iterator<Item = GameResult> {
        self.results.iter().cloned()
    }

    /// Whether a player of this name has joined.
    pub(crate) fn has(&self, name: &str) -> bool {
        self.players.iter().any(|player| player.as_ref() == name)
    }
}
