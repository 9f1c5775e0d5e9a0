//! The board on the screen: a chapter's drawing, with labels, brackets and colour laid over it.

use std::io::{self, Write};

use crate::ch1::{Mark, Outcome};
use crate::ch3::display_board;

use super::screen::{Screen, Tone};
use crate::play::{Cell, Game};

/// With a rule under each row, a taller board than this would not fit a usual window.
const TALLEST_RULED: usize = 10;

/// The board, and then the status line.
pub fn show(screen: &mut Screen, game: &Game, ascii: bool) -> io::Result<()> {
    let text = board(screen, game, ascii, &|_| None);
    let status = match game.outcome() {
        Outcome::Ongoing => screen.paint(&format!("{} to move", game.turn()), tone(game.turn())),
        Outcome::Draw => screen.paint("Draw", Tone::Strong),
        Outcome::Won(mark) => {
            let name = |&(row, col): &Cell| match game.board() {
                Some(_) => format!(" {}", game.shape().number((row, col))),
                None => format!(" ({},{})", row + 1, col + 1),
            };
            let line: String = game.winning_line().iter().map(name).collect();
            format!("{} with{line}", screen.paint(&format!("{mark} wins"), Tone::Good))
        }
    };
    writeln!(screen, "{text}{status}")
}

/// The board alone. `note` may put a letter in a free cell.
pub fn board(
    screen: &Screen,
    game: &Game,
    ascii: bool,
    note: &dyn Fn(Cell) -> Option<(char, Tone)>,
) -> String {
    let (grid, winning) = (game.grid(), game.winning_line());
    let drawing = if ascii { display_board(&grid, 'X', 'O').to_string() } else { game.text() };
    // Chapter 1 numbers its free cells. Chapter 3's drawing needs labels instead.
    let labelled = !drawing.contains('│');
    let compact = !ascii && grid.rows() > TALLEST_RULED;
    // Brackets say what colour says, to those who cannot see it. A pipe gets the plain drawing.
    let decorated = screen.is_terminal || screen.has_color();

    let cell = |cell: Cell, symbol: char| match (grid[cell], note(cell)) {
        (Some(_), _) if decorated && winning.contains(&cell) => {
            screen.paint(&format!("[{symbol}]"), Tone::Good)
        }
        (Some(mark), _) if decorated && game.last_move() == Some(cell) => {
            screen.paint(&format!("({symbol})"), tone(mark))
        }
        (Some(mark), _) => format!(" {} ", screen.paint(&symbol.to_string(), tone(mark))),
        (None, Some((letter, tone))) => format!(" {} ", screen.paint(&letter.to_string(), tone)),
        (None, None) if compact => format!(" {} ", screen.paint(".", Tone::Faint)),
        (None, None) if labelled => "   ".to_string(),
        (None, None) => format!(" {} ", screen.paint(&symbol.to_string(), Tone::Faint)),
    };

    let mut text = String::new();
    if labelled {
        let labels: String = (1..=grid.cols()).map(|col| format!("{col:>4}")).collect();
        text += &format!(" {}\n", screen.paint(&labels, Tone::Faint));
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
            text += &screen.paint(&format!("{:>2} ", row + 1), Tone::Faint);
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

/// A check's or a `try`'s report, with its labels and carets picked out.
pub fn report(screen: &Screen, text: &str) -> String {
    let line = |line: &str| match line.trim_start() {
        marks if marks.starts_with('^') => screen.paint(line, Tone::Bad),
        _ if line.starts_with("error") => screen.paint(line, Tone::Bad),
        advice if advice.starts_with("See it yourself") => screen.paint(line, Tone::Code),
        _ => ["yours:", "expected:", "model:"].iter().fold(line.to_string(), |line, label| {
            line.replacen(label, &screen.paint(label, Tone::Strong), 1)
        }),
    };
    text.lines().map(|text| line(text) + "\n").collect()
}
