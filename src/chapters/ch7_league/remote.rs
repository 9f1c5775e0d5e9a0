//! The players of step 7.9.

use arraycade::ch3::{Dice, Grid, computermove};
use arraycade::ch5::Cell;
use arraycade::ch7::sleep;

/// A player who is far away, so that each move takes time to arrive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remote {
    /// The player's name.
    pub name: String,
    /// How long each move takes.
    pub ticks: u64,
}

impl Remote {
    /// A free cell of `grid`, or at once `None` if it is full.
    pub async fn choose(&self, grid: &Grid) -> Option<Cell> {
        let cell = computermove(grid, &mut Dice::new(self.ticks))?;
        sleep(self.ticks).await;
        Some(cell)
    }
}
