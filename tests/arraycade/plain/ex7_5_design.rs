use arraycade::ch1::Mark;
use arraycade::ch7::{GameResult, LeagueError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// ```
    /// use arraycade::ch7::Name;
    /// assert!(Name::new("").is_none());
    /// ```
    pub fn new(text: impl Into<String>) -> Option<Name> {
        let text: String = text.into();
        for (index, letter) in text.chars().enumerate() {
            if index == 12 || !letter.is_alphanumeric() {
                return None;
            }
        }
        if text.is_empty() { None } else { Some(Name(text)) }
    }
}

impl AsRef<str> for Name {
    fn as_ref(&self) -> &str {
        self.0.as_str()
    }
}

#[derive(Clone, Debug)]
struct Played {
    x: usize,
    o: usize,
    winner: Option<Mark>,
}

#[derive(Clone, Debug, Default)]
pub struct League {
    pub(crate) names: Vec<Name>,
    games: Vec<Played>,
}

impl League {
    pub fn join(&mut self, name: Name) -> bool {
        if self.names.contains(&name) {
            return false;
        }
        self.names.push(name);
        true
    }

    pub fn players(&self) -> impl Iterator<Item = &Name> {
        self.names.iter()
    }

    pub fn record(
        &mut self,
        x: impl AsRef<str>,
        o: impl AsRef<str>,
        winner: Option<Mark>,
    ) -> Result<(), LeagueError> {
        let game = Played { x: self.number(x.as_ref())?, o: self.number(o.as_ref())?, winner };
        if game.x == game.o {
            return Err(LeagueError::SamePlayer);
        }
        self.games.push(game);
        Ok(())
    }

    pub fn results(&self) -> impl Iterator<Item = GameResult> {
        self.games
            .iter()
            .map(|game| GameResult::new(&self.names[game.x].0, &self.names[game.o].0, game.winner))
    }

    fn number(&self, name: &str) -> Result<usize, LeagueError> {
        self.names.iter().position(|known| known.0 == name).ok_or(LeagueError::UnknownPlayer)
    }
}
