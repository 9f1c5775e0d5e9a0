//! The board on the screen: a chapter's drawing, with labels, brackets and colour laid over it.

use super::style::{Style, Tone};
use crate::ch1::{Mark, Outcome};
use crate::ch3::display_board;
use crate::play::{Cell, Game};

/// With a rule under each row, a taller board than this would not fit a usual window.
const TALLEST_RULED: usize = 10;

/// The board, and then the status line.
pub fn with_status(style: Style, game: &Game, ascii: bool) -> String {
    let text = board(style, game, ascii, &|_| None);
    let status = match game.outcome() {
        Outcome::Ongoing => style.paint(&format!("{} to move", game.turn()), tone(game.turn())),
        Outcome::Draw => style.paint("Draw", Tone::Strong),
        Outcome::Won(mark) => {
            let name = |&(row, col): &Cell| match game.board() {
                Some(_) => format!(" {}", game.shape().number((row, col))),
                None => format!(" ({},{})", row + 1, col + 1),
            };
            let line: String = game.winning_line().iter().map(name).collect();
            format!("{} with{line}", style.paint(&format!("{mark} wins"), Tone::Good))
        }
    };
    format!("{text}{status}\n")
}

/// The board alone. `note` may put a letter in a free cell.
pub fn board(
    style: Style,
    game: &Game,
    ascii: bool,
    note: &dyn Fn(Cell) -> Option<(char, Tone)>,
) -> String {
    let (grid, winning) = (game.grid(), game.winning_line());
    let drawing = if ascii { display_board(&grid, 'X', 'O').to_string() } else { game.text() };
    // Chapter 1 numbers its free cells. Chapter 3's drawing needs labels instead.
    let labelled = ascii || game.board().is_none();
    let compact = !ascii && grid.rows() > TALLEST_RULED;
    // Brackets say what colour says, to those who cannot see it. A pipe gets the plain drawing.
    let decorated = style.window.is_some() || style.color;

    let cell = |cell: Cell, symbol: char| match (grid[cell], note(cell)) {
        (Some(_), _) if decorated && winning.contains(&cell) => {
            style.paint(&format!("[{symbol}]"), Tone::Good)
        }
        (Some(mark), _) if decorated && game.last_move() == Some(cell) => {
            style.paint(&format!("({symbol})"), tone(mark))
        }
        (Some(mark), _) => format!(" {} ", style.paint(&symbol.to_string(), tone(mark))),
        (None, Some((letter, tone))) => format!(" {} ", style.paint(&letter.to_string(), tone)),
        (None, None) if compact => format!(" {} ", style.paint(".", Tone::Faint)),
        (None, None) if labelled => "   ".to_string(),
        (None, None) => format!(" {} ", style.paint(&symbol.to_string(), Tone::Faint)),
    };

    let mut text = String::new();
    if labelled {
        let labels: String = (1..=grid.cols()).map(|col| format!("{col:>4}")).collect();
        text += &format!(" {}\n", style.paint(&labels, Tone::Faint));
    }
    for (index, line) in drawing.lines().enumerate() {
        let row = index / 2;
        if index % 2 == 1 {
            if !compact {
                text += &format!("{}{line}\n", if labelled { "   " } else { "" });
            }
            continue;
        }
        if labelled {
            text += &style.paint(&format!("{:>2} ", row + 1), Tone::Faint);
        }
        // Each cell is three characters, and then a bar unless it is the last.
        for (col, piece) in line.chars().collect::<Vec<_>>().chunks(4).enumerate() {
            text += &cell((row, col), piece[1]);
            text.extend(piece.get(3).map(|&bar| if compact { ' ' } else { bar }));
        }
        text = text.trim_end_matches(' ').to_string() + "\n";
    }
    text
}

fn tone(mark: Mark) -> Tone {
    match mark {
        Mark::X => Tone::X,
        Mark::O => Tone::O,
    }
}
