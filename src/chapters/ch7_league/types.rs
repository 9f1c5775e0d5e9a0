//! The types that step 7.1 shares with its exercise.

/// One game on the league's list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fixture {
    /// The name of the player who has X.
    pub x: String,
    /// The name of the player who has O.
    pub o: String,
    /// `None` until the game has been played.
    pub ending: Option<Ending>,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    /// The winner's name, or `None` for a draw.
    pub winner: Option<String>,
    /// How many moves were played.
    pub moves: usize,
}

/// Why there is no ending to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LookupError {
    /// The list has no game at that index.
    NoSuchGame,
    /// The game has not been played yet.
    NotPlayed,
}
