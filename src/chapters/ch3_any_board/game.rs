//! Step 3.7: the draw test, and the tutorial's whole program.

use std::io::{self, BufRead, Write};

use arraycade::ch1::{Mark, Outcome};
use arraycade::ch3::{Choice, Dice, Grid, Opponent};
use arraycade::ch3::{computermove, display_board, free_cells, initi_board};
use arraycade::ch3::{menu, playermove, winner};

const ROWS: usize = 3;
const COLS: usize = 3;
const K: usize = 3;

/// Whether the grid is full. That is a draw only if `winner` finds nobody.
pub fn judge_draw(grid: &Grid) -> bool {
    free_cells(grid).is_empty()
}

/// The tutorial's computer.
pub struct Random {
    /// Where its luck comes from.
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
        match game(input, output, computer)? {
            Outcome::Won(Mark::X) => writeln!(output, "You win.")?,
            Outcome::Won(Mark::O) => writeln!(output, "The computer wins.")?,
            Outcome::Draw => writeln!(output, "It is a draw.")?,
            Outcome::Ongoing => break,
        }
    }
    Ok(())
}

/// One game: the player is `#` and starts, and the computer is `*`.
///
/// Returns `Outcome::Ongoing` if the input ends first.
pub fn game(
    input: &mut impl BufRead,
    output: &mut impl Write,
    computer: &mut impl Opponent,
) -> io::Result<Outcome> {
    let mut grid = initi_board(ROWS, COLS);
    let mut mark = Mark::X;
    writeln!(output, "{}", display_board(&grid, '#', '*'))?;
    loop {
        if mark == Mark::X {
            if !playermove(input, output, &mut grid)? {
                return Ok(Outcome::Ongoing);
            }
        } else if let Some(cell) = computer.choose(&grid) {
            grid[cell] = Some(Mark::O);
            writeln!(output, "The computer moves:")?;
        }
        writeln!(output, "{}", display_board(&grid, '#', '*'))?;
        if let Some(mark) = winner(&grid, K) {
            return Ok(Outcome::Won(mark));
        }
        if judge_draw(&grid) {
            return Ok(Outcome::Draw);
        }
        mark = mark.other();
    }
}
