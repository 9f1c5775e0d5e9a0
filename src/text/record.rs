//! A game's moves, and what came of loading one.

use std::error::Error;
use std::iter::successors;

use super::report::{counted, sanitize};
use super::style::{Style, wrap};
use crate::boards::{cells, grid_text};
use crate::ch5::{self, Cell, mover, replay};
use crate::play::Game;
use crate::play::sgf::{Cause, Fault, Loaded, MAX_DEPTH, MAX_FILE_SIZE};

/// The moves in columns, each with its number and its mark.
pub fn moves(style: Style, game: &Game) -> String {
    let (record, mut text) = (game.record(), String::new());
    if cells(&record.start).any(|cell| record.start[cell].is_some()) {
        text += &format!("From {}\n", grid_text(&record.start));
    }
    let digits = record.moves.len().to_string().len();
    let entries = Vec::from_iter(replay(record).zip(&record.moves).zip(1..).map(
        |((before, &cell), number)| {
            format!("{number:>digits$}. {} {}", mover(&before), name(game, cell))
        },
    ));
    let width = entries.iter().map(String::len).max().unwrap_or(0) + 3;
    // An even number of columns keeps each side in its own.
    for row in entries.chunks((style.width() / width / 2 * 2).max(1)) {
        text += String::from_iter(row.iter().map(|entry| format!("{entry:width$}"))).trim_end();
        text.push('\n');
    }
    if entries.is_empty() {
        text += "No moves yet.\n";
    }
    if game.undone() > 0 {
        text += &format!("{} undone; `redo` goes forward again.\n", counted(game.undone(), "move"));
    }
    text
}

/// Every way that this game has gone, oldest first.
pub fn variations(style: Style, game: &Game) -> String {
    let tree = game.variations();
    let (games, nodes) = (ch5::games(&tree), ch5::count_nodes(&tree));
    let mut text =
        format!("{}, in a tree of {}\n", counted(games.len(), "variation"), counted(nodes, "move"));
    for moves in games {
        let names = Vec::from_iter(moves.iter().map(|&cell| name(game, cell))).join(" ");
        let now = if moves == game.record().moves { "  <- now" } else { "" };
        text += &format!("{}{now}\n", wrap(&names, style.width() - 8, "  ", "    "));
    }
    text
}

/// A cell as the status line names it.
pub fn name(game: &Game, (row, col): Cell) -> String {
    match game.board() {
        Some(_) => game.shape().number((row, col)).to_string(),
        None => format!("({},{})", row + 1, col + 1),
    }
}

/// What was loaded from `file`, and what was left out.
pub fn loaded(file: &str, Loaded { game, variations, games }: &Loaded) -> String {
    let moves = counted(game.record().moves.len(), "move");
    let mut text = format!("Loaded {file}: {}, {moves}.\n", game.shape());
    if *games > 1 {
        text += &format!("The file holds {games} games, and this is the first.\n");
    }
    if *variations > 0 {
        text +=
            &format!("This is the main line, without its {}.\n", counted(*variations, "variation"));
    }
    for (mark, name) in ["X", "O"].iter().zip(&game.players) {
        text.extend(name.as_ref().map(|name| format!("{mark}: {}\n", excerpt(name))));
    }
    text
}

/// Why `file` was not loaded.
pub fn fault(file: &str, Fault { place, cause }: &Fault) -> String {
    let place = match place {
        Some((line, text)) => format!(", line {line}, at `{}`", excerpt(text)),
        None => String::new(),
    };
    let why = match cause {
        Cause::TooLarge => format!("it is larger than the limit of {} MiB", MAX_FILE_SIZE >> 20),
        Cause::TooDeep => format!("its variations are nested deeper than the limit of {MAX_DEPTH}"),
        Cause::NoGame => "it holds no SGF game, which would start with `(;`".to_string(),
        Cause::UnclosedValue => "this `[` is never closed by a `]`".to_string(),
        Cause::CutShort => "the file ends here, before the `)` that closes the game".to_string(),
        Cause::Misplaced => "this does not belong here; a move looks like `;B[bc]`".to_string(),
        Cause::NoValue => "this name needs a value in square brackets".to_string(),
        Cause::OtherGame => {
            "this is another game; five in a row is GM[4], and Go is GM[1]".to_string()
        }
        Cause::ManyValues => "this property takes only one value".to_string(),
        Cause::Pass => "this move is a pass, and our games have none".to_string(),
        Cause::OutOfTurn(due) => format!("it is {due}'s turn; B is X and starts, and W is O"),
        Cause::AfterWin(k) => format!("the game was already won, by {k} or more in a row"),
        Cause::Refused(error) => with_sources(error.as_ref()),
    };
    format!(
        "cannot load {file}{place}: {why}\n\
         The game is as it was. Correct the file, or `load` another."
    )
}

/// An error, and then each that lies behind it, as parts of one sentence.
fn with_sources(error: &dyn Error) -> String {
    let sources = successors(error.source(), |&error| error.source());
    let clause = |error: &dyn Error| error.to_string().trim_end_matches('.').to_lowercase();
    sources.fold(error.to_string(), |text, source| format!("{text}: {}", clause(source)))
}

/// The start of some text from a file, with no control over the terminal.
fn excerpt(text: &str) -> String {
    let start = String::from_iter(text.chars().take_while(|&symbol| symbol != '\n').take(40));
    sanitize(&start, 1) + if start.len() < text.len() { "…" } else { "" }
}
