//! Step 0.14: a type with a few values.

/// How a game ended for one player.
pub enum Ending {
    /// The player won.
    Win,
    /// Nobody won.
    Draw,
    /// The other player won.
    Loss,
}

/// The points for one game: 3 for a win, 1 for a draw and 0 for a loss.
pub fn points(ending: Ending) -> u32 {
    match ending {
        Ending::Win => 3,
        Ending::Draw => 1,
        Ending::Loss => 0,
    }
}
