//! From a file to a game. Properties that are not named here are skipped.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::decode::decode;
use super::fault::{Cause, Fault, MAX_FILE_SIZE};
use super::syntax::{Outline, Property, outline};
use crate::ch1::Mark;
use crate::ch3::{Grid, MoveError, initi_board};
use crate::ch5::{self, Cell, LoadError};
use crate::play::game::Game;
use crate::play::shape::Shape;

/// The side of the board, in a file that has no `SZ`.
const DEFAULT_SIDE: usize = 15;

pub struct Loaded {
    /// The main line of the first game.
    pub game: Game,
    /// How many other lines that game has.
    pub variations: usize,
    /// How many games the file has.
    pub games: usize,
}

pub fn load(path: &Path) -> Result<Loaded, Fault> {
    // Opening a named pipe would wait for ever, so look first.
    let file = match fs::metadata(path) {
        Ok(found) if !found.is_file() => Err(io::Error::other("it is not a plain file")),
        _ => File::open(path),
    };
    read(&ch5::read_all(&mut file.map_err(LoadError::from)?.take(MAX_FILE_SIZE + 1))?)
}

pub fn read(bytes: &[u8]) -> Result<Loaded, Fault> {
    if bytes.len() as u64 > MAX_FILE_SIZE {
        return Err(Cause::TooLarge.into());
    }
    let file = decode(bytes);
    let Outline { text, main_line, variations, games } = outline(&file)?;
    let takes_one = |name| ["GM", "SZ", "KR", "PL", "B", "W"].contains(&name);
    if let Some(extra) = main_line.iter().find(|it| it.is_extra && takes_one(it.name)) {
        return Err(extra.fault(Cause::ManyValues));
    }
    let shape = shape(&main_line)?;
    // The game starts after its last set-up stone. Any moves before that are part of the start.
    let last_stone = main_line.iter().rposition(|it| ["AB", "AW", "AE"].contains(&it.name));
    let (set_up, rest) = main_line.split_at(last_stone.map_or(0, |index| index + 1));
    let mut game = start(shape, set_up)?;
    play(&mut game, rest)?;
    check_turn(&game, &main_line)?;
    game.players = [Mark::X, Mark::O].map(|mark| ch5::player(text, mark).and_then(name));
    Ok(Loaded { game, variations, games })
}

fn refused(property: Property, why: impl Into<Box<dyn Error>>) -> Fault {
    property.fault(Cause::Refused(why.into()))
}

fn shape(properties: &[Property]) -> Result<Shape, Fault> {
    let find = |name| properties.iter().copied().find(|it| it.name == name);
    if let Some(kind) = find("GM").filter(|kind| kind.value != "4") {
        return Err(kind.fault(Cause::OtherGame));
    }
    let grid = match find("SZ") {
        Some(size) => ch5::empty_grid(size.value).map_err(|why| refused(size, why))?,
        None => initi_board(DEFAULT_SIDE, DEFAULT_SIDE),
    };
    let shape = |k| Shape::new(grid.rows(), grid.cols(), k);
    let Some(k) = find("KR") else {
        return shape(None).map_err(|why| Cause::Refused(why.into()).into());
    };
    let number = k.value.parse().map_err(|why| refused(k, LoadError::BadNumber(why)))?;
    shape(Some(number)).map_err(|why| refused(k, why))
}

fn start(shape: Shape, set_up: &[Property]) -> Result<Game, Fault> {
    let Some(&last) = set_up.last() else { return Ok(Game::new(shape)) };
    let mut grid = initi_board(shape.rows, shape.cols);
    for &stones in set_up {
        let slot = match stones.name {
            "AB" | "B" => Some(Mark::X),
            "AW" | "W" => Some(Mark::O),
            "AE" => None,
            _ => continue,
        };
        fill(&mut grid, stones.value, slot).map_err(|why| refused(stones, why))?;
    }
    Game::at(&grid, Some(shape.k)).map_err(|why| refused(last, why))
}

/// Fills one cell, or a rectangle such as `aa:cb`. Some programs write `AB[]` for no cells.
fn fill(grid: &mut Grid, value: &str, slot: Option<Mark>) -> Result<(), LoadError> {
    if value.is_empty() {
        return Ok(());
    }
    let corner = |value| ch5::put(&mut initi_board(grid.rows(), grid.cols()), value, Mark::X);
    let (first, last) = value.split_once(':').unwrap_or((value, value));
    let (one, other): (Cell, Cell) = (corner(first)?, corner(last)?);
    for row in one.0.min(other.0)..=one.0.max(other.0) {
        for col in one.1.min(other.1)..=one.1.max(other.1) {
            if slot.is_some() && grid[(row, col)].is_some() {
                return Err(MoveError::Taken.into());
            }
            grid[(row, col)] = slot;
        }
    }
    Ok(())
}

/// The mark of a colour's letter.
fn mark(colour: &str) -> Option<Mark> {
    match colour {
        "B" => Some(Mark::X),
        "W" => Some(Mark::O),
        _ => None,
    }
}

fn play(game: &mut Game, properties: &[Property]) -> Result<(), Fault> {
    let moves = Vec::from_iter(properties.iter().copied().filter(|it| mark(it.name).is_some()));
    let (mut record, shape) = (game.record().clone(), game.shape());
    for &step in &moves {
        let due = ch5::mover(&record.grid);
        if mark(step.name) != Some(due) {
            return Err(step.fault(Cause::OutOfTurn(due)));
        }
        if step.value.is_empty() || (step.value == "tt" && shape.rows.max(shape.cols) < 20) {
            return Err(step.fault(Cause::Pass));
        }
        let cell = ch5::put(&mut record.grid.clone(), step.value, due);
        record = ch5::with_move(record, cell.map_err(|why| refused(step, why))?);
    }
    if let Some(late) = ch5::first_win(&record, shape.k).and_then(|played| moves.get(played)) {
        return Err(late.fault(Cause::AfterWin(shape.k)));
    }
    for cell in record.moves {
        game.play(cell).map_err(LoadError::from)?;
    }
    Ok(())
}

/// `PL` says whose turn it is. Where no move follows to show that, it must agree with the marks.
fn check_turn(game: &Game, properties: &[Property]) -> Result<(), Fault> {
    match properties.iter().rfind(|it| ["PL", "B", "W"].contains(&it.name)) {
        Some(turn) if turn.name == "PL" && mark(turn.value) == Some(game.turn().other()) => {
            Err(turn.fault(Cause::OutOfTurn(game.turn())))
        }
        _ => Ok(()),
    }
}

/// A name without its escapes, on one line. `None` if it is blank, or was not Unicode.
fn name(value: &str) -> Option<String> {
    let (mut name, mut symbols) = (String::new(), value.chars());
    while let Some(symbol) = symbols.next() {
        match symbol {
            '\\' => name.extend(symbols.next().filter(|&escaped| escaped != '\n')),
            _ => name.push(symbol),
        }
    }
    let name = name.trim().replace(char::is_whitespace, " ");
    Some(name).filter(|name| !name.is_empty() && !name.contains(char::REPLACEMENT_CHARACTER))
}
