use arraycade::ch7::{Ending, Fixture, LookupError};

pub fn length(game: &Fixture) -> Option<usize> {
    Some(game.ending.as_ref()?.moves)
}

pub fn winner_of(games: &[Fixture], index: usize) -> Option<&str> {
    let name = ending(games, index).ok()?.winner.as_ref()?;
    Some(name)
}

pub fn ending(games: &[Fixture], index: usize) -> Result<&Ending, LookupError> {
    match games.get(index) {
        None => Err(LookupError::NoSuchGame),
        Some(Fixture { ending: None, .. }) => Err(LookupError::NotPlayed),
        Some(Fixture { ending: Some(ending), .. }) => Ok(ending),
    }
}

pub fn cancel(games: &mut [Fixture], index: usize) -> Option<Ending> {
    if index >= games.len() {
        return None;
    }
    std::mem::take(&mut games[index].ending)
}
