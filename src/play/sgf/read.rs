//! From a file to a game. Properties that are not named here are skipped.

use std::fs::{self, File};
use std::io::Read;

use encoding_rs::{Encoding, UTF_8};

use super::syntax::{Contents, Property, SgfError, normalize, parse};
use crate::ch1::Mark;
use crate::ch3::{Grid, MoveError, initi_board};
use crate::ch5::{self, LoadError};
use crate::message::{Message, keys};
use crate::play::game::Game;
use crate::play::shape::Shape;

/// The most bytes in a file.
pub const MAX_FILE_SIZE: u64 = 4 << 20;

pub struct Loaded {
    /// The main line of the first game.
    pub game: Game,
    /// What was left out, or may have been misunderstood.
    pub notes: Vec<Message>,
}

pub fn load(path: &str) -> Result<Loaded, SgfError> {
    // Opening a named pipe would wait for ever, so look first.
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return Err(message!(sgf_not_a_file).into());
    }
    let file = File::open(path).map_err(explain)?;
    read(&ch5::read_all(&mut file.take(MAX_FILE_SIZE + 1)).map_err(explain)?)
}

/// The encoding is that of a byte-order mark, or else the one that `CA` names, or else UTF-8.
pub fn read(bytes: &[u8]) -> Result<Loaded, SgfError> {
    if bytes.len() as u64 > MAX_FILE_SIZE {
        return Err(message!(sgf_too_large { mib: MAX_FILE_SIZE >> 20 }).into());
    }
    let named = String::from_utf8_lossy(bytes).split("CA").skip(1).find_map(|rest| {
        Encoding::for_label(rest.trim_start().strip_prefix('[')?.split_once(']')?.0.as_bytes())
    });
    // If `CA` could be read without a byte-order mark, the file is not UTF-16, whatever it says.
    let (text, encoding, has_bad_bytes) =
        named.map_or(UTF_8, Encoding::output_encoding).decode(bytes);
    let text = normalize(&text)?;
    let advice = if has_bad_bytes { keys::sgf_advice_encoding } else { keys::sgf_advice };
    let Contents { main_line, variations, games } =
        parse(&text).map_err(|error| SgfError { advice, ..error })?;
    if let Some(property) = main_line.iter().find(|it| has_lost_its_end(it.value)) {
        let error = property.error(message!(sgf_lost_bracket { encoding: encoding.name() }));
        return Err(SgfError { advice: keys::sgf_advice_encoding, ..error });
    }

    // Many programs for five in a row mark their files as Go, so only the moves decide.
    let find = |name| main_line.iter().find(|it| it.name == name);
    let is_marked_go = find("GM").is_some_and(|it| it.value == "1");
    let has_go_scoring = ["KM", "HA", "TB", "TW"]
        .into_iter()
        .filter_map(find)
        .any(|it| !it.value.trim_matches(['0', '.']).is_empty());
    let side = if is_marked_go { 19 } else { 15 };
    let mut shape = Shape::new(side, side, None)?;
    for property in ["SZ", "KR"].into_iter().filter_map(find) {
        shape = reshape(shape, property).map_err(|why| property.error(why))?;
    }
    let advice = if is_marked_go || has_go_scoring { keys::sgf_advice_go } else { advice };
    let mut game = play(shape, &main_line).map_err(|error| SgfError { advice, ..error })?;
    game.players = [Mark::X, Mark::O].map(|mark| ch5::player(&text, mark).and_then(name));
    let notes = [
        (games > 1).then_some(message!(sgf_more_games { games })),
        (variations > 0).then_some(message!(sgf_variations { count: variations })),
        has_bad_bytes.then_some(message!(sgf_bad_bytes { encoding: encoding.name() })),
        (has_go_scoring && !game.is_over()).then_some(message!(sgf_maybe_go)),
    ];
    Ok(Loaded { game, notes: notes.into_iter().flatten().collect() })
}

/// In the wrong encoding, the last character of a value can hide its `]`. The value then runs on
/// to the end of the next property, which would be lost without a word.
fn has_lost_its_end(value: &str) -> bool {
    let (before, after) = value.rsplit_once('[').unwrap_or_default();
    !before.is_ascii() && !after.contains(']') && before.ends_with(['B', 'W', 'Z', 'R'])
}

fn explain(error: impl Into<LoadError>) -> Message {
    match error.into() {
        LoadError::Unreadable(error) => message!(sgf_unreadable { error }),
        LoadError::BadNumber(error) => message!(sgf_bad_number { error }),
        LoadError::BadMove(MoveError::Taken) => message!(sgf_taken),
        LoadError::BadMove(_) => message!(sgf_off_board),
        LoadError::NotACell => message!(sgf_not_a_cell),
    }
}

/// `shape` with the size that `SZ` gives, or with the k that `KR` gives.
fn reshape(shape: Shape, &Property { name, value, .. }: &Property) -> Result<Shape, Message> {
    if name == "KR" {
        return Shape::new(shape.rows, shape.cols, Some(value.parse().map_err(explain)?));
    }
    let (rows, cols) = ch5::parse_size(value).map_err(explain)?;
    Shape::new(rows, cols, None)
}

/// The mark of a colour's letter.
fn mark(colour: &str) -> Option<Mark> {
    match colour {
        "B" => Some(Mark::X),
        "W" => Some(Mark::O),
        _ => None,
    }
}

fn play(shape: Shape, properties: &[Property]) -> Result<Game, SgfError> {
    // The game starts after its last set-up stone. Any moves before that are part of the start.
    let mut game = Game::new(shape);
    let mut rest = properties;
    if let Some(last) = properties.iter().rposition(|it| ["AB", "AW", "AE"].contains(&it.name)) {
        let mut grid = game.grid().clone();
        for stones in &properties[..=last] {
            fill(&mut grid, stones).map_err(|why| stones.error(explain(why)))?;
        }
        game = Game::at(&grid, Some(shape.k)).map_err(|why| properties[last].error(why))?;
        rest = &properties[last + 1..];
    }
    let moves: Vec<_> = rest.iter().filter(|it| mark(it.name).is_some()).collect();
    for step in &moves {
        let due = game.turn();
        if mark(step.name) != Some(due) {
            return Err(step.error(message!(sgf_out_of_turn { due })));
        }
        if step.value.is_empty() || (step.value == "tt" && shape.rows.max(shape.cols) < 20) {
            return Err(step.error(message!(sgf_pass)));
        }
        let cell = ch5::put(&mut game.grid().clone(), step.value, due);
        game.history.play(cell.map_err(|why| step.error(explain(why)))?);
    }
    if let Some(late) = ch5::first_win(game.record(), shape.k).and_then(|played| moves.get(played))
    {
        return Err(late.error(message!(sgf_after_win { k: shape.k })));
    }
    // `PL` says whose turn it is. Where no move follows to show that, it must agree with the marks.
    match properties.iter().rfind(|it| ["PL", "B", "W"].contains(&it.name)) {
        Some(turn) if turn.name == "PL" && mark(turn.value) == Some(game.turn().other()) => {
            Err(turn.error(message!(sgf_out_of_turn { due: game.turn() })))
        }
        _ => Ok(game),
    }
}

/// Sets up one cell, or a rectangle such as `aa:cb`. Some programs write `AB[]` for no cells.
fn fill(grid: &mut Grid, &Property { name, value, .. }: &Property) -> Result<(), LoadError> {
    let slot = mark(name.strip_prefix('A').unwrap_or(name));
    if value.is_empty() || (slot.is_none() && name != "AE") {
        return Ok(());
    }
    let corner = |value| ch5::put(&mut initi_board(grid.rows(), grid.cols()), value, Mark::X);
    let (first, last) = value.split_once(':').unwrap_or((value, value));
    let (top, left) = corner(first)?;
    let (bottom, right) = corner(last)?;
    for row in top.min(bottom)..=top.max(bottom) {
        for col in left.min(right)..=left.max(right) {
            if std::mem::replace(&mut grid[(row, col)], slot).and(slot).is_some() {
                return Err(MoveError::Taken.into());
            }
        }
    }
    Ok(())
}

/// A name without its escapes, on one line. `None` if it is blank, or could not be decoded.
fn name(value: &str) -> Option<String> {
    let pieces: Vec<_> =
        value.split(r"\\").map(|piece| piece.replace("\\\n", "").replace('\\', "")).collect();
    let name = pieces.join("\\").trim().replace(char::is_whitespace, " ");
    Some(name).filter(|name| !name.is_empty() && !name.contains(char::REPLACEMENT_CHARACTER))
}
