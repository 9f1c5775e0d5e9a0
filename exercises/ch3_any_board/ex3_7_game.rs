//! Step 3.7: the whole program. The lesson is ex3_7_game.md, or `lesson 3.7`.

#![allow(unused_imports)] // some are unused until you write the code

use std::io::{self, BufRead, Write};

use arraycade::ch1::Mark;
use arraycade::ch3::{Choice, Dice, Grid, Opponent};
use arraycade::ch3::{computermove, display_board, free_cells, initi_board};
use arraycade::ch3::{menu, playermove, winner};

/// Whether the grid is full. That is a draw only if `winner` finds nobody.
pub fn judge_draw(grid: &Grid) -> bool {
    todo!("is {grid:?} full?")
}

/// The tutorial's computer.
pub struct Random {
    pub dice: Dice,
}

impl Opponent for Random {
    fn choose(&mut self, grid: &Grid) -> Option<(usize, usize)> {
        todo!("choose a cell of {grid:?}")
    }
}

/// The menu, then a game, then the menu again, until the player quits.
pub fn play(
    input: &mut impl BufRead,
    output: &mut impl Write,
    computer: &mut impl Opponent,
) -> io::Result<()> {
    let _ = (input, output, computer); // delete this line
    todo!("run the whole program")
}
