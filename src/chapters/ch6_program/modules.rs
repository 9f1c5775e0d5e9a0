//! Step 6.3: a small library that keeps the score of a match.
//!
//! ```text
//! score         public
//!     Score     public, and also offered at the top; its fields are private
//! rules         private, so it can change without breaking anybody's code
//!     column
//! ```

pub use score::Score;

/// The score of a match.
pub mod score {
    use std::fmt;

    use arraycade::ch1::{Mark, Outcome};

    use super::rules::column;

    /// One player's wins, draws and losses. It prints as
    /// `3 won, 1 drawn, 0 lost`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Score {
        counts: [usize; 3],
    }

    impl Score {
        /// The score before the first game.
        pub fn new() -> Score {
            Score { counts: [0; 3] }
        }

        /// Counts a game in which the player had `mark`. An unfinished game
        /// does not count.
        pub fn add(&mut self, outcome: Outcome, mark: Mark) {
            if let Some(index) = column(outcome, mark) {
                self.counts[index] += 1;
            }
        }

        /// The games won, drawn and lost, in that order.
        pub fn counts(&self) -> [usize; 3] {
            self.counts
        }
    }

    impl fmt::Display for Score {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            let [won, drawn, lost] = self.counts;
            write!(f, "{won} won, {drawn} drawn, {lost} lost")
        }
    }
}

mod rules {
    use arraycade::ch1::{Mark, Outcome};

    /// Where a game is counted for `mark`: 0 if it won, 1 for a draw and 2 if
    /// it lost.
    pub fn column(outcome: Outcome, mark: Mark) -> Option<usize> {
        match outcome {
            Outcome::Won(winner) => Some(if winner == mark { 0 } else { 2 }),
            Outcome::Draw => Some(1),
            Outcome::Ongoing => None,
        }
    }
}
