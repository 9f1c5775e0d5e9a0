//! Step 7.5: a league that keeps its own rules.
//! The lesson is ex7_5_design.md, or `lesson 7.5`.

#![allow(unused)] // delete this line when you have written the code

use arraycade::ch1::Mark;
use arraycade::ch7::{GameResult, LeagueError};

/// A player's name: 1 to 12 letters or digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// The name, or `None` if `text` is not fit to be one.
    pub fn new(text: impl Into<String>) -> Option<Name> {
        todo!("test the text, and add a doc test above")
    }
}

impl AsRef<str> for Name {
    fn as_ref(&self) -> &str {
        todo!("lend the text")
    }
}

/// Players and their results. Each result is between two of those players.
#[derive(Clone, Debug, Default)]
pub struct League {
    // Your fields go here.
}

impl League {
    /// Adds a player. `false` if there is one of that name already.
    pub fn join(&mut self, name: Name) -> bool {
        todo!("add the player")
    }

    /// The players, in the order in which they joined.
    pub fn players(&self) -> impl Iterator<Item = &Name> {
        std::iter::from_fn(|| todo!("replace this whole line"))
    }

    /// Adds a result. One that is refused changes nothing.
    pub fn record(
        &mut self,
        x: impl AsRef<str>,
        o: impl AsRef<str>,
        winner: Option<Mark>,
    ) -> Result<(), LeagueError> {
        todo!("test the names, and keep the result")
    }

    /// The results, oldest first.
    pub fn results(&self) -> impl Iterator<Item = GameResult> {
        std::iter::from_fn(|| todo!("replace this whole line"))
    }
}
