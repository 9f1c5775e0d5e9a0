//! What a league keeps: results, and the rows of its table.

use std::fmt;
use std::str::FromStr;

use arraycade::ch1::Mark;

/// A finished game. As text it is `ann:bob:x`, `ann:bob:o` or `ann:bob:draw`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    /// The name of the player who had X.
    pub x: String,
    /// The name of the player who had O.
    pub o: String,
    /// `None` for a draw.
    pub winner: Option<Mark>,
}

impl GameResult {
    /// The result of a game between the players `x` and `o`.
    pub fn new(x: &str, o: &str, winner: Option<Mark>) -> GameResult {
        GameResult { x: x.to_string(), o: o.to_string(), winner }
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let winner = match self.winner {
            Some(Mark::X) => "x",
            Some(Mark::O) => "o",
            None => "draw",
        };
        write!(f, "{}:{}:{winner}", self.x, self.o)
    }
}

impl FromStr for GameResult {
    type Err = LeagueError;

    fn from_str(text: &str) -> Result<GameResult, LeagueError> {
        let parts: Vec<&str> = text.split(':').collect();
        match parts[..] {
            [x, o, _] if x == o => Err(LeagueError::SamePlayer),
            [x, o, "x"] => Ok(GameResult::new(x, o, Some(Mark::X))),
            [x, o, "o"] => Ok(GameResult::new(x, o, Some(Mark::O))),
            [x, o, "draw"] => Ok(GameResult::new(x, o, None)),
            _ => Err(LeagueError::NotAResult),
        }
    }
}

/// One player's line in the league table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableRow {
    /// The player's name.
    pub name: String,
    /// 3 for each win, and 1 for each draw.
    pub points: u32,
    /// How many different players this one has beaten.
    pub beaten: usize,
}

/// Why a result was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeagueError {
    /// One of the two has not joined the league.
    UnknownPlayer,
    /// Both names are the same.
    SamePlayer,
    /// The text is not a result.
    NotAResult,
}

impl fmt::Display for LeagueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            LeagueError::UnknownPlayer => "That player is not in the league.",
            LeagueError::SamePlayer => "A game needs two different players.",
            LeagueError::NotAResult => "Write a result as in ann:bob:draw.",
        })
    }
}

impl std::error::Error for LeagueError {}
