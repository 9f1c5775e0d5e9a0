//! Step 7.1: results that may be missing.
//! The lesson is ex7_1_lookups.md, or `lesson 7.1`.

use arraycade::ch7::{Ending, Fixture, LookupError};

/// How many moves the game had. `None` if it has not been played.
pub fn length(game: &Fixture) -> Option<usize> {
    todo!("count the moves of {game:?}")
}

/// The winner of the game at `index`, if there is such a game and it has one.
pub fn winner_of(games: &[Fixture], index: usize) -> Option<&str> {
    todo!("find the winner at {index} in {games:?}")
}

/// How the game at `index` ended, or why that is not known.
pub fn ending(games: &[Fixture], index: usize) -> Result<&Ending, LookupError> {
    todo!("find the ending at {index} in {games:?}")
}

/// Takes the ending out of the game at `index`, which stays on the list.
pub fn cancel(games: &mut [Fixture], index: usize) -> Option<Ending> {
    todo!("take the ending at {index} out of {games:?}")
}
