//! A game's moves, and the result of loading one.

use super::board::cell_name;
use super::style::Style;
use super::wrap::wrap;
use crate::boards::{cells, grid_text};
use crate::ch5::{self, mover, replay};
use crate::message::{Message, excerpt, join};
use crate::play::Game;
use crate::play::sgf::{Loaded, SgfError};

/// How many characters are shown of a name or a line from a file.
const MAX_EXCERPT: usize = 40;

/// The moves in columns, each with its number and its mark.
pub fn moves(style: Style, game: &Game) -> String {
    let record = game.record();
    let mut lines = Vec::new();
    if cells(&record.start).any(|cell| record.start[cell].is_some()) {
        lines.push(message!(moves_from { position: grid_text(&record.start) }).to_string());
    }
    let digits = record.moves.len().to_string().len();
    let mut entries = Vec::new();
    for ((before, &cell), number) in replay(record).zip(&record.moves).zip(1..) {
        entries.push(format!("{number:>digits$}. {} {}", mover(&before), cell_name(game, cell)));
    }
    let width = entries.iter().map(String::len).max().unwrap_or(0) + 3;
    // With an even number of columns, each side keeps its own.
    for row in entries.chunks((style.width() / width / 2 * 2).max(1)) {
        lines.push(
            join(row.iter().map(|entry| format!("{entry:width$}")), "").trim_end().to_string(),
        );
    }
    if entries.is_empty() {
        lines.push(message!(moves_none).to_string());
    }
    if let count @ 1.. = game.history.undone.len() {
        lines.push(message!(moves_undone { count }).to_string());
    }
    lines.join("\n")
}

/// Every way that this game has gone, oldest first.
pub fn variations(style: Style, game: &Game) -> String {
    let mut tree = game.tried.clone();
    ch5::insert(&mut tree, &game.record().moves);
    let games = ch5::games(&tree);
    let mut text =
        message!(moves_tree { count: games.len(), moves: ch5::count_nodes(&tree) }).to_string();
    for moves in games {
        let names = join(moves.iter().map(|&cell| cell_name(game, cell)), " ");
        text += &format!("\n{}", wrap(&names, style.width() - 8, "  ", "    "));
        if moves == game.record().moves {
            text += &format!("  <- {}", message!(moves_now));
        }
    }
    text
}

/// What was loaded from `file`, and what was left out.
pub fn loaded(style: Style, file: &str, Loaded { game, notes }: &Loaded) -> String {
    let count = game.record().moves.len();
    let mut text = format!("{}\n", message!(sgf_loaded { file, shape: game.shape, count }));
    text.extend(notes.iter().map(|note| style.prose(note)));
    for (mark, name) in ["X", "O"].iter().zip(&game.players) {
        text.extend(name.as_ref().map(|name| format!("{mark}: {}\n", excerpt(name, MAX_EXCERPT))));
    }
    text
}

/// Why `file` was not loaded.
pub fn load_error(file: &str, SgfError { place, why, advice }: &SgfError) -> Message {
    match place {
        Some((line, text)) => {
            message!(sgf_error_at { file, line, text: excerpt(text, MAX_EXCERPT), why, advice })
        }
        None => message!(sgf_error { file, why, advice }),
    }
}
