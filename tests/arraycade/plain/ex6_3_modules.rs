mod rules {
    use arraycade::ch1::*;

    pub(crate) fn column(outcome: Outcome, mark: Mark) -> Option<usize> {
        [Outcome::Won(mark), Outcome::Draw, Outcome::Won(mark.other())]
            .iter()
            .position(|&other| other == outcome)
    }
}

pub mod score {
    //! Keeps count.

    #[derive(Default)]
    /// Wins, draws and losses.
    pub struct Score(Vec<usize>);

    impl Score {
        /** No games. */
        pub const fn new() -> Self {
            Self(Vec::new())
        }

        /// One more game.
        pub fn add(&mut self, outcome: arraycade::ch1::Outcome, mark: arraycade::ch1::Mark) {
            self.0.extend(crate::rules::column(outcome, mark));
        }

        /// All three counts.
        #[must_use]
        pub fn counts(&self) -> [usize; 3] {
            [self.count(0), self.count(1), self.count(2)]
        }

        fn count(&self, column: usize) -> usize {
            self.0.iter().filter(|&&game| game == column).count()
        }
    }

    impl std::fmt::Display for Score {
        fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
            write!(f, "{} won, {} drawn, {} lost", self.count(0), self.count(1), self.count(2))
        }
    }
}

pub use crate::score::Score;
