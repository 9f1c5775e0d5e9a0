//! Step 6.3: a library with a private inside.
//! The lesson is ex6_3_modules.md, or `lesson 6.3`.

use std::fmt;

use arraycade::ch1::{Mark, Outcome};

#[derive(Default)]
pub struct Score {
    pub counts: [usize; 3],
}

impl Score {
    pub fn new() -> Score {
        Score { counts: [0; 3] }
    }

    pub fn add(&mut self, outcome: Outcome, mark: Mark) {
        if let Some(index) = column(outcome, mark) {
            self.counts[index] += 1;
        }
    }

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

pub fn column(outcome: Outcome, mark: Mark) -> Option<usize> {
    todo!("is {outcome:?} a win, a draw or a loss for {mark}?")
}
