//! What came of a match, and how sure that is.

use super::brain::Fault;
use super::game::Game;
use super::player::Player;
use super::sgf;
use super::shape::Shape;
use crate::ch1::{Mark, Outcome};
use crate::ch6::Score;

/// A normal value lies within this many standard deviations of its mean 19 times in 20.
const Z: f64 = 1.96;

/// One game of a match.
pub struct Played {
    /// The first player's mark.
    pub mark: Mark,
    /// Rows and columns, kept small since there may be a million games.
    pub moves: Vec<(u8, u8)>,
    pub outcome: Outcome,
    /// What the loser did, if the game was not played to its end.
    pub forfeit: Option<Fault>,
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

/// Scores and losses are those of the first player.
pub struct Results {
    pub players: [Player; 2],
    pub shape: Shape,
    /// How many of each game's first moves were not the players' choice.
    pub random_moves: usize,
    pub games: Vec<Played>,
}

impl Results {
    pub fn score(&self) -> Score {
        let mut score = Score::new();
        self.games.iter().for_each(|played| score.add(played.outcome, played.mark));
        score
    }

    /// The index of the shortest game that was lost on the board.
    pub fn shortest_loss(&self) -> Option<usize> {
        let games = self.games.iter().enumerate();
        let losses = games.filter(|(_, played)| played.is_lost() && played.forfeit.is_none());
        losses.min_by_key(|(_, played)| played.moves.len()).map(|(index, _)| index)
    }

    /// One of the games, with its players' names.
    pub fn game(&self, index: usize) -> Game {
        let (played, mut game) = (&self.games[index], Game::new(self.shape));
        for &(row, col) in &played.moves {
            game.play((row.into(), col.into())).expect("it was played before");
        }
        game.players = self.players.each_ref().map(|player| Some(player.to_string()));
        if played.mark == Mark::O {
            game.players.reverse();
        }
        game
    }

    /// The same, as the text of a file.
    pub fn sgf(&self, index: usize) -> String {
        sgf::write_with(&self.game(index), self.games[index].outcome)
    }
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
    /// one trial. About two won and two lost trials are added, so that a short match is not too sure.
    pub fn of(games: &[Played]) -> Share {
        let share =
            |games: &[Played]| games.iter().map(Played::points).sum::<f64>() / games.len() as f64;
        let trials = games.len().div_ceil(2) as f64 + Z * Z;
        let mean_of = |power| {
            let sum: f64 = games.chunks(2).map(|pair| share(pair).powi(power)).sum();
            (sum + Z * Z / 2.0) / trials
        };
        let (mean, variance) = (mean_of(1), mean_of(2) - mean_of(1).powi(2));
        let margin = Z * (variance / trials).sqrt();
        Share {
            measured: share(games),
            low: (mean - margin).max(0.0),
            high: (mean + margin).min(1.0),
        }
    }
}
