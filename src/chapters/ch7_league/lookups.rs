//! Step 7.1: results that may be missing.

use arraycade::ch7::{Ending, Fixture, LookupError};

/// How many moves the game had. `None` if it has not been played.
pub fn length(game: &Fixture) -> Option<usize> {
    game.ending.as_ref().map(|ending| ending.moves)
}

/// The winner of the game at `index`, if there is such a game and it has one.
pub fn winner_of(games: &[Fixture], index: usize) -> Option<&str> {
    games
        .get(index)
        .and_then(|game| game.ending.as_ref())
        .and_then(|ending| ending.winner.as_deref())
}

/// How the game at `index` ended, or why that is not known.
pub fn ending(games: &[Fixture], index: usize) -> Result<&Ending, LookupError> {
    let game = games.get(index).ok_or(LookupError::NoSuchGame)?;
    game.ending.as_ref().ok_or(LookupError::NotPlayed)
}

/// Takes the ending out of the game at `index`, which stays on the list.
pub fn cancel(games: &mut [Fixture], index: usize) -> Option<Ending> {
    games.get_mut(index)?.ending.take()
}
