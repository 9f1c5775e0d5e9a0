//! The built-in computers. Each takes its move from a chapter or the engine, and says why.

use crate::ch1::{self, Board, Mark};
use crate::ch3::{self, Dice};
use crate::ch4::{self, Position};
use crate::engine::{self, Limit};
use crate::workings::{centre, corner_or_edge, safe_cell};

use super::{Cell, Game, Shape};

#[derive(Clone, Copy, PartialEq)]
pub enum Strategy {
    Random,
    Textbook,
    Forks,
    Minimax,
    Alphabeta,
    Champion,
    Engine,
}

pub struct Move {
    pub cell: Cell,
    pub reason: String,
    /// What the engine tried on the way. The other strategies are traced from outside.
    pub steps: Vec<String>,
}

impl Strategy {
    pub const ALL: [Strategy; 7] = [
        Strategy::Random,
        Strategy::Textbook,
        Strategy::Forks,
        Strategy::Minimax,
        Strategy::Alphabeta,
        Strategy::Champion,
        Strategy::Engine,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Strategy::Random => "random",
            Strategy::Textbook => "textbook",
            Strategy::Forks => "forks",
            Strategy::Minimax => "minimax",
            Strategy::Alphabeta => "alphabeta",
            Strategy::Champion => "champion",
            Strategy::Engine => "engine",
        }
    }

    pub fn default_for(shape: Shape) -> Strategy {
        if shape == Shape::CLASSIC { Strategy::Textbook } else { Strategy::Engine }
    }

    pub fn plays(self, shape: Shape) -> bool {
        shape == Shape::CLASSIC
            || matches!(self, Strategy::Random | Strategy::Champion | Strategy::Engine)
    }

    /// The rules that a rule-following strategy tries, in order.
    pub fn rules(self) -> &'static [Rule] {
        match self {
            Strategy::Textbook => &TEXTBOOK,
            Strategy::Forks => &FORKS,
            _ => &[],
        }
    }

    /// `None` if there is no move, or if this strategy does not play on such a board.
    pub fn choose(self, game: &Game, dice: &mut Dice, limit: &Limit) -> Option<Move> {
        let (grid, shape, mark) = (game.grid(), game.shape(), game.turn());
        let (cell, reason) = match self {
            Strategy::Engine => {
                let choice = engine::choose(&grid, shape.k, limit)?;
                return Some(Move {
                    cell: choice.cell,
                    reason: choice.reason,
                    steps: choice.steps,
                });
            }
            Strategy::Random => {
                let reason = match ch3::free_cells(&grid).len() {
                    1 => "takes the only free cell".to_string(),
                    free => format!("picks one of {free} free cells by chance"),
                };
                (ch3::computermove(&grid, dice)?, reason)
            }
            Strategy::Champion => (
                ch4::champion(&grid, shape.k, mark)?,
                "takes the cell with the fullest live lines".to_string(),
            ),
            _ => {
                let board = game.board()?;
                let number = match self {
                    Strategy::Textbook => ch1::autosele(&board, mark),
                    Strategy::Forks => ch4::unbeatable(&board, mark),
                    Strategy::Minimax => ch4::minimax(&board),
                    _ => ch4::alphabeta(&board),
                }?;
                (shape.cell(number)?, self.reason(&board, mark, number))
            }
        };
        Some(Move { cell, reason, steps: Vec::new() })
    }

    fn reason(self, board: &Board, mark: Mark, cell: usize) -> String {
        let Some(rule) = self.rules().iter().find(|rule| (rule.find)(board, mark) == Some(cell))
        else {
            return forecast(
                board,
                -ch4::search(&board.after(cell), -ch4::INFINITY, ch4::INFINITY),
            );
        };
        // Only the textbook's first rule can come before a win or a block.
        let (mine, theirs) = (ch4::bits(board, mark), ch4::bits(board, mark.other()));
        let (what, urgent) = match ch4::winning_bits(mine, theirs) {
            0 => ("block", ch4::winning_bits(theirs, mine)),
            wins => ("win", wins),
        };
        if urgent == 0 || urgent & (1 << (cell - 1)) != 0 {
            return rule.says.to_string();
        }
        let missed = urgent.trailing_zeros() + 1;
        format!("{}, as the book does, and passes over a {what} at {missed}", rule.says)
    }
}

/// What a move that is worth `value` leads to, in words.
pub fn forecast(board: &Board, value: i32) -> String {
    // A score is one more than the cells that are free at the end.
    let moves_left = board.moves().len() as i32 + 1 - value.abs();
    match (value.signum(), moves_left) {
        (0, _) => "draws against best play".to_string(),
        (1, 1) => "wins at once".to_string(),
        (1, _) => format!("forces a win in {} moves", (moves_left + 1) / 2),
        _ => "loses against best play".to_string(),
    }
}

/// One of a chapter's rules, with words for it.
pub struct Rule {
    pub says: &'static str,
    pub find: fn(&Board, Mark) -> Option<usize>,
}

const WIN: Rule = Rule { says: "wins at once", find: ch1::winning_cell };
const BLOCK: Rule =
    Rule { says: "blocks a win", find: |board, mark| ch1::winning_cell(board, mark.other()) };

const TEXTBOOK: [Rule; 4] = [
    Rule { says: "takes the centre first", find: |board, _| centre(board) },
    WIN,
    BLOCK,
    Rule { says: "takes the first free corner or edge", find: |board, _| corner_or_edge(board) },
];

const FORKS: [Rule; 5] = [
    WIN,
    BLOCK,
    Rule { says: "makes a fork", find: |board, mark| ch4::forks(board, mark).first().copied() },
    Rule { says: "takes a cell that allows no fork", find: safe_cell },
    Rule {
        says: "cannot stop a fork, and takes any cell",
        find: |board, _| board.moves().first().copied(),
    },
];
