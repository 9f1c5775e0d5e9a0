//! Probes for functions that ask questions: they run on a script, or live at the terminal.
//!
//! Prompts are the learner's to word. So a scripted run is boiled down to the boards that were
//! printed, the key phrases, the return value, and how much input was left.

use std::cell::RefCell;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use super::args::Args;
use super::script::{Endless, ScriptedInput, Talk, Transcript};
use super::serve::{next_line, note};
use super::sorting::sorted;
use super::value::{Event, Record, Value};
use super::wire::{Kind, send};
use crate::ch3::{Dice, Grid, Opponent, computermove, free_cells};

/// In place of a script, this word asks for the person at the terminal.
pub const LIVE: &str = "<live>";

/// A program, reduced to what a probe needs.
type Program<'a> =
    dyn FnMut(&mut Box<dyn BufRead + '_>, &mut Box<dyn Write + '_>) -> io::Result<Value> + 'a;

/// A script's lines: one for each word before any `eof`, with commas standing for spaces.
pub fn script_lines<'a>(words: impl Iterator<Item = &'a str>) -> Vec<String> {
    // Every other line ends as it would on Windows.
    let mut lines = Vec::new();
    for word in words.take_while(|&word| word != "eof") {
        lines.push(word.replace(',', " ") + ["\n", "\r\n"][lines.len() % 2]);
    }
    lines
}

/// Runs `program` on the script that is the rest of `args`.
pub fn converse(args: &mut Args, phrases: &[&str], program: &mut Program) -> Vec<Event> {
    let words = args.rest();
    let returns = |result: io::Result<Value>| {
        Event::Returns(result.map_err(|error| error.to_string()).into())
    };
    if words == [LIVE] {
        let keyboard = BufReader::new(Keyboard(io::Cursor::default()));
        let result = program(&mut (Box::new(keyboard) as _), &mut (Box::new(Screen) as _));
        return vec![returns(result)];
    }

    let text = script_lines(words.into_iter()).concat();
    let talk = RefCell::new(Talk::default());
    let mut script = ScriptedInput { unread: text.as_bytes(), reads_past_end: 0, talk: &talk };
    let result = catch_unwind(AssertUnwindSafe(|| {
        program(&mut (Box::new(&mut script) as _), &mut (Box::new(Transcript(&talk)) as _))
    }));
    talk.borrow().noticed.iter().for_each(|name| note(Record::new(name)));
    let mut events = events(&String::from_utf8_lossy(&talk.borrow().printed), phrases);
    match result {
        Ok(result) => events.push(returns(result)),
        Err(stop) if stop.is::<Endless>() => return vec![Event::KeepsReading],
        Err(panic) => resume_unwind(panic),
    }
    let unread = script.unread.iter().filter(|&&byte| byte == b'\n').count();
    events.push(Event::Unread(unread));
    events
}

/// The boards and phrases in `printed`, in order. An empty or repeated board is no event.
fn events(printed: &str, phrases: &[&str]) -> Vec<Event> {
    let mut events = Vec::new();
    let mut rows = Vec::new();
    let mut last_board = String::new();
    for line in printed.lines() {
        let lower = line.to_lowercase();
        let mut found: Vec<_> =
            phrases.iter().flat_map(|phrase| lower.match_indices(phrase)).collect();
        found = sorted(found);
        events.extend(found.iter().map(|(_, phrase)| Event::Says(phrase.to_string())));

        rows.extend(board_row(line));
        if rows.len() == 3 {
            let board = std::mem::take(&mut rows).join("/");
            if board != last_board && board != ".../.../..." {
                events.push(Event::Prints(board.clone()));
            }
            last_board = board;
        }
    }
    events
}

/// The three cells at the end of a line that `list` or `display_board` printed.
fn board_row(line: &str) -> Option<String> {
    let symbols: Vec<char> = line.chars().collect();
    symbols.windows(9).rev().find_map(|window| {
        let &[a, ' ', '│' | '|', ' ', b, ' ', '│' | '|', ' ', c] = window else {
            return None;
        };
        let cell = |symbol| match symbol {
            ' ' | '1'..='9' => Some('.'),
            'X' | 'O' | '#' | '*' => Some(symbol),
            _ => None,
        };
        [a, b, c].map(cell).into_iter().collect()
    })
}

/// Lines from the REPL, one at a time. It sends an empty one for the end of the input.
struct Keyboard(io::Cursor<String>);

impl Read for Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.0.fill_buf()?.is_empty() {
            send(Kind::Read, &Value::Unit);
            self.0 = io::Cursor::new(next_line());
        }
        self.0.read(buffer)
    }
}

/// Text for the REPL to show.
struct Screen;

impl Write for Screen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        send(Kind::Write, &String::from_utf8_lossy(bytes).as_ref().into());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// An opponent that a script can be written for.
pub enum Computer {
    TakesFirst,
    TakesLast,
    Rolls(Dice),
}

impl Computer {
    /// `first` and `last` take that free cell. Any other plays at random, from a fixed seed.
    pub fn named(name: &str) -> Computer {
        match name {
            "first" => Computer::TakesFirst,
            "last" => Computer::TakesLast,
            _ => Computer::Rolls(Dice::new(37)),
        }
    }
}

impl Opponent for Computer {
    fn choose(&mut self, grid: &Grid) -> Option<(usize, usize)> {
        match self {
            Computer::TakesFirst => free_cells(grid).first().copied(),
            Computer::TakesLast => free_cells(grid).last().copied(),
            Computer::Rolls(dice) => computermove(grid, dice),
        }
    }
}
