//! Step 3.7: the whole program, written plainly.

use std::io::{self, BufRead, Write};

use arraycade::ch1::Mark;
use arraycade::ch3::{Choice, Dice, Grid, Opponent};
use arraycade::ch3::{computermove, display_board, free_cells, initi_board};
use arraycade::ch3::{menu, playermove, winner};

/// Whether the grid is full. That is a draw only once `winner` has found nobody.
pub fn judge_draw(grid: &Grid) -> bool {
    free_cells(grid).len() == 0
}

/// The tutorial's computer.
pub struct Random {
    pub dice: Dice,
}

impl Opponent for Random {
    fn choose(&mut self, grid: &Grid) -> Option<(usize, usize)> {
        computermove(grid, &mut self.dice)
    }
}

/// The menu, then a game, then the menu again, until the player quits.
pub fn play(
    input: &mut impl BufRead,
    output: &mut impl Write,
    computer: &mut impl Opponent,
) -> io::Result<()> {
    while menu(input, output)? == Choice::Play {
        let mut grid = initi_board(3, 3);
        loop {
            if !playermove(input, output, &mut grid)? {
                return Ok(());
            }
            writeln!(output, "{}", display_board(&grid, '#', '*'))?;
            if winner(&grid, 3) == Some(Mark::X) {
                writeln!(output, "You win!")?;
                break;
            }
            if judge_draw(&grid) {
                writeln!(output, "It is a draw.")?;
                break;
            }
            if let Some(cell) = computer.choose(&grid) {
                grid[cell] = Some(Mark::O);
            }
            writeln!(output, "{}", display_board(&grid, '#', '*'))?;
            if winner(&grid, 3) == Some(Mark::O) {
                writeln!(output, "The computer wins.")?;
                break;
            }
        }
    }
    Ok(())
}
