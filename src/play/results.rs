//! The games of a match, and how sure its result is.

use super::error::PlayError;
use crate::ch1::{Mark, Outcome};

/// A normal value lies within this many standard deviations of its mean 19 times in 20.
const Z: f64 = 1.96;

/// One game of a match.
pub struct Played {
    /// The first player's mark.
    pub mark: Mark,
    /// Rows and columns, kept small since there may be a million games.
    pub moves: Vec<(u8, u8)>,
    pub outcome: Outcome,
    /// Why the loser made no move, if the game was not played to its end.
    pub forfeit: Option<Box<PlayError>>,
    /// The start of what the learner's own code printed.
    pub printed: String,
}

impl Played {
    /// Whether the first player lost.
    pub fn is_lost(&self) -> bool {
        self.outcome == Outcome::Won(self.mark.other())
    }

    /// The first player's.
    fn points(&self) -> f64 {
        match self.outcome {
            Outcome::Won(mark) => f64::from(mark == self.mark),
            _ => 0.5,
        }
    }
}

/// The index of the shortest game that the first player lost on the board.
pub fn shortest_loss(games: &[Played]) -> Option<usize> {
    let losses =
        (0..games.len()).filter(|&index| games[index].is_lost() && games[index].forfeit.is_none());
    losses.min_by_key(|&index| games[index].moves.len())
}

/// A player's part of the points, from 0 to 1. A draw is half a point.
pub struct Share {
    pub measured: f64,
    /// In the long run, it is 95% sure to lie from `low` to `high`.
    pub low: f64,
    pub high: f64,
}

impl Share {
    /// Agresti and Coull's interval. The two games of an opening are not independent, so they are
    /// one trial. About two won and two lost trials are added,
    /// so that a short match does not look too sure.
    pub fn of(games: &[Played]) -> Share {
        let share =
            |games: &[Played]| games.iter().map(Played::points).sum::<f64>() / games.len() as f64;
        let trials = games.len().div_ceil(2) as f64 + Z * Z;
        let mean_of = |power| {
            let sum: f64 = games.chunks(2).map(|pair| share(pair).powi(power)).sum();
            (sum + Z * Z / 2.0) / trials
        };
        let mean = mean_of(1);
        let variance = mean_of(2) - mean.powi(2);
        let margin = Z * (variance / trials).sqrt();
        Share {
            measured: share(games),
            low: (mean - margin).max(0.0),
            high: (mean + margin).min(1.0),
        }
    }
}
