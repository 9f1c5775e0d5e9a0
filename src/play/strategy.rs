//! The built-in computers. Each takes its move from a chapter or the engine, and says why.

use super::game::Game;
use super::shape::Shape;
use super::training::TRAINED;
use crate::ch1::{self, Board, Mark};
use crate::ch3::{self, Dice};
use crate::ch4::{self, Position};
use crate::ch5::Cell;
use crate::engine::{self, Decision, Level, Limit};
use crate::message::{Key, Message, keys};
use crate::workings::{centre, corner_or_edge, safe_cell};
use Strategy::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Strategy {
    Random,
    Textbook,
    Forks,
    Minimax,
    Alphabeta,
    Champion,
    Level(Level),
    Engine,
    Menace,
}

pub struct Move {
    pub cell: Cell,
    /// Why it was chosen.
    pub reason: Message,
    /// What each stage of the engine found, if the engine chose it.
    pub steps: Vec<Message>,
}

impl Move {
    pub fn new(cell: Cell, reason: Message) -> Move {
        Move { cell, reason, steps: Vec::new() }
    }
}

/// One of the rules of steps 1.7 and 4.2: its words, and the cell that it gives if it applies.
pub type Rule = (Key, fn(&Board, Mark) -> Option<usize>);

const WIN: Rule = (keys::reason_wins_at_once, ch1::winning_cell);
const BLOCK: Rule = (keys::reason_blocks, |board, mark| ch1::winning_cell(board, mark.other()));

impl Strategy {
    pub const ALL: [(&str, Strategy); 11] = [
        ("random", Random),
        ("textbook", Textbook),
        ("forks", Forks),
        ("minimax", Minimax),
        ("alphabeta", Alphabeta),
        ("champion", Champion),
        ("easy", Level(Level::EASY)),
        ("medium", Level(Level::MEDIUM)),
        ("hard", Level(Level::HARD)),
        ("engine", Engine),
        ("menace", Menace),
    ];

    pub fn name(self) -> &'static str {
        Strategy::ALL.iter().find(|(_, strategy)| *strategy == self).map_or("", |(name, _)| name)
    }

    pub fn plays(self, shape: Shape) -> bool {
        shape == Shape::CLASSIC || matches!(self, Random | Champion | Level(_) | Engine)
    }

    /// The rules that a rule-following strategy tries, in order.
    pub fn rules(self) -> &'static [Rule] {
        match self {
            Textbook => &[
                (keys::reason_centre, |board, _| centre(board)),
                WIN,
                BLOCK,
                (keys::reason_corner_or_edge, |board, _| corner_or_edge(board)),
            ],
            Forks => &[
                WIN,
                BLOCK,
                (keys::reason_fork, |board, mark| ch4::forks(board, mark).first().copied()),
                (keys::reason_safe, safe_cell),
                (keys::reason_any, |board, _| board.moves().first().copied()),
            ],
            _ => &[],
        }
    }

    /// `None` if this strategy does not play on such a board. Only the engine uses the `limit`,
    /// and the most bytes of `memory`.
    pub fn choose(
        self,
        game: &Game,
        dice: &mut Dice,
        limit: &Limit,
        memory: usize,
    ) -> Option<Move> {
        let grid = game.grid();
        let k = game.shape.k;
        let mark = game.turn();
        let from_engine =
            |Decision { cell, reason, steps, .. }| Move { cell, reason: reason.message(), steps };
        Some(match self {
            Engine => from_engine(engine::choose(grid, k, limit, memory)),
            Level(level) => from_engine(level.choose(grid, k, dice)),
            Random => {
                let reason = match ch3::free_cells(grid).len() {
                    1 => message!(reason_only_cell),
                    count => message!(reason_chance { count }),
                };
                Move::new(ch3::computermove(grid, dice)?, reason)
            }
            Champion => Move::new(ch4::champion(grid, k, mark)?, message!(reason_live_lines)),
            _ => {
                let board = &game.board()?;
                let number = match self {
                    Textbook => ch1::autosele(board, mark),
                    Forks => ch4::unbeatable(board, mark),
                    Minimax => ch4::minimax(board),
                    Alphabeta => ch4::alphabeta(board),
                    _ => TRAINED.pick(board, dice),
                }?;
                Move::new(game.shape.cell(number)?, self.reason(board, mark, number))
            }
        })
    }

    /// Why a strategy for 3×3 chose `cell`.
    fn reason(self, board: &Board, mark: Mark, cell: usize) -> Message {
        if self == Menace {
            let beads = TRAINED.beads(board);
            return message!(reason_beads { own: beads[cell - 1], all: beads.iter().sum::<u32>() });
        }
        let Some(&(rule, _)) =
            self.rules().iter().find(|(_, find)| find(board, mark) == Some(cell))
        else {
            return forecast(
                board,
                -ch4::search(&board.after(cell), -ch4::INFINITY, ch4::INFINITY),
            );
        };
        // Only the textbook's first rule can come before a win or a block.
        let mine = ch4::bits(board, mark);
        let theirs = ch4::bits(board, mark.other());
        let (urgent, instead) = match ch4::winning_bits(mine, theirs) {
            0 => (ch4::winning_bits(theirs, mine), keys::reason_centre_before_block),
            wins => (wins, keys::reason_centre_before_win),
        };
        let misses_it = urgent != 0 && urgent & (1 << (cell - 1)) == 0;
        Message::new(
            if misses_it { instead } else { rule },
            &[("cell", &(urgent.trailing_zeros() + 1))],
        )
    }
}

/// What a move on `board` that is worth `value` leads to, against best play.
pub fn forecast(board: &Board, value: i32) -> Message {
    // A score is one more than the cells that are free at the end.
    let moves = (board.moves().len() as i32 + 2 - value) / 2;
    match value {
        0 => message!(reason_draws),
        ..0 => message!(reason_loses_to_best_play),
        _ if moves == 1 => message!(reason_wins_at_once),
        _ => message!(reason_wins_in { moves }),
    }
}
