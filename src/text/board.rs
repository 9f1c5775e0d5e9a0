//! The board on the screen: a chapter's drawing, with labels, brackets and colour laid over it.

use super::style::{Style, Tone};
use crate::boards::cells;
use crate::ch1::{self, Mark, Outcome};
use crate::ch3::{DIRECTIONS, display_board};
use crate::ch5::Cell;
use crate::message::join;
use crate::play::Game;
use crate::workings::run;

/// With a rule under each row, a taller board than this would not fit a usual window.
const MAX_RULED_ROWS: usize = 10;

/// The board, and then the status line.
pub fn with_status(style: Style, game: &Game, ascii: bool) -> String {
    let text = board(style, game, ascii, &|_| None);
    let status = match game.outcome() {
        Outcome::Ongoing => style
            .paint(style.fixed(message!(board_to_move { mark: game.turn() })), tone(game.turn())),
        Outcome::Draw => style.paint(style.fixed(message!(board_draw)), Tone::Strong),
        Outcome::Won(mark) => {
            let winner = style.paint(style.fixed(message!(board_winner { mark })), Tone::Good);
            let cells = join(winning_line(game).into_iter().map(|cell| cell_name(game, cell)), " ");
            style.fixed(message!(board_winning_line { winner, cells }))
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
    let grid = game.grid();
    let winning = winning_line(game);
    // Chapter 1 numbers its free cells. Chapter 3's drawing needs labels instead.
    let (drawing, labelled) = match game.board() {
        Some(board) if !ascii => (ch1::list(&board), false),
        _ => (display_board(grid, 'X', 'O').to_string(), true),
    };
    let compact = !ascii && grid.rows() > MAX_RULED_ROWS;
    // Brackets say the same as the colours, for those who cannot see them. A pipe gets neither.
    let decorated = style.window.is_some() || style.color;

    let cell = |cell: Cell, symbol: char| {
        let (symbol, tone) = match grid[cell] {
            Some(_) if decorated && winning.contains(&cell) => {
                return style.paint(format!("[{symbol}]"), Tone::Good);
            }
            Some(mark) if decorated && game.last_move() == Some(cell) => {
                return style.paint(format!("({symbol})"), tone(mark));
            }
            Some(mark) => (symbol, tone(mark)),
            None if labelled && !compact && note(cell).is_none() => return "   ".to_string(),
            None => note(cell).unwrap_or((if compact { '.' } else { symbol }, Tone::Faint)),
        };
        format!(" {} ", style.paint(symbol, tone))
    };

    let mut text = String::new();
    if labelled {
        let labels = join((1..=grid.cols()).map(|col| format!("{col:>4}")), "");
        text += &format!(" {}\n", style.paint(labels, Tone::Faint));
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
            text += &style.paint(format!("{:>2} ", row + 1), Tone::Faint);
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

/// A cell's number on 3×3, and its row and column on other boards.
pub fn cell_name(game: &Game, (row, col): Cell) -> String {
    match game.board() {
        Some(_) => game.shape.number((row, col)).to_string(),
        None => format!("({},{})", row + 1, col + 1),
    }
}

/// The cells of the line that won, or none.
fn winning_line(game: &Game) -> Vec<Cell> {
    let last_mover = game.turn().other();
    let line_from = |start| {
        let mut runs = DIRECTIONS.iter().map(|&way| run(game.grid(), start, way, last_mover));
        runs.find(|run| run.len() >= game.shape.k)
    };
    cells(game.grid()).find_map(line_from).unwrap_or_default()
}

fn tone(mark: Mark) -> Tone {
    if mark == Mark::X { Tone::X } else { Tone::O }
}
