//! The built-in computers. Each takes its move from a chapter or the engine, and says why.

use super::game::Game;
use super::shape::{Cell, Shape};
use super::training::TRAINED;
use crate::ch1::{self, Board, Mark};
use crate::ch3::{self, Dice};
use crate::ch4::{self, Position};
use crate::engine::{self, Level, Limit};
use crate::workings::{centre, corner_or_edge, safe_cell};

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
    pub reason: Reason,
}

/// Why a move was chosen.
pub enum Reason {
    /// From this many free cells.
    Chance(usize),
    Rule(Rule),
    /// By `rule`, though `better` would have taken `cell`.
    RuleInstead {
        rule: Rule,
        better: Rule,
        cell: u32,
    },
    Search(Forecast),
    LiveLines,
    /// The beads of each index in the matchbox, and the index that was picked.
    Beads([u32; 9], usize),
    Engine(engine::Choice),
    /// A function of the learner's own, or of someone else's, chose it.
    Code {
        function: &'static str,
        is_own: bool,
    },
    Program,
}

impl Strategy {
    pub const ALL: [Strategy; 11] = [
        Strategy::Random,
        Strategy::Textbook,
        Strategy::Forks,
        Strategy::Minimax,
        Strategy::Alphabeta,
        Strategy::Champion,
        Strategy::Level(Level::Easy),
        Strategy::Level(Level::Medium),
        Strategy::Level(Level::Hard),
        Strategy::Engine,
        Strategy::Menace,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Strategy::Random => "random",
            Strategy::Textbook => "textbook",
            Strategy::Forks => "forks",
            Strategy::Minimax => "minimax",
            Strategy::Alphabeta => "alphabeta",
            Strategy::Champion => "champion",
            Strategy::Level(Level::Easy) => "easy",
            Strategy::Level(Level::Medium) => "medium",
            Strategy::Level(Level::Hard) => "hard",
            Strategy::Engine => "engine",
            Strategy::Menace => "menace",
        }
    }

    pub fn default_for(shape: Shape) -> Strategy {
        if shape == Shape::CLASSIC { Strategy::Textbook } else { Strategy::Engine }
    }

    pub fn plays(self, shape: Shape) -> bool {
        shape == Shape::CLASSIC
            || matches!(
                self,
                Strategy::Random | Strategy::Champion | Strategy::Level(_) | Strategy::Engine
            )
    }

    /// The rules that a rule-following strategy tries, in order.
    pub fn rules(self) -> &'static [Rule] {
        match self {
            Strategy::Textbook => &[Rule::Centre, Rule::Win, Rule::Block, Rule::CornerOrEdge],
            Strategy::Forks => &[Rule::Win, Rule::Block, Rule::Fork, Rule::Safe, Rule::Any],
            _ => &[],
        }
    }

    /// `None` if there is no move, or if this strategy does not play on such a board. Only
    /// the engine needs the `limit`, and the most bytes of `memory`.
    pub fn choose(
        self,
        game: &Game,
        dice: &mut Dice,
        limit: &Limit,
        memory: usize,
    ) -> Option<Move> {
        let (grid, shape, mark) = (game.grid(), game.shape(), game.turn());
        let (cell, reason) = match self {
            Strategy::Engine => {
                let choice = engine::choose_within(&grid, shape.k, limit, memory)?;
                (choice.cell, Reason::Engine(choice))
            }
            Strategy::Level(level) => {
                let choice = level.choose(&grid, shape.k, dice)?;
                (choice.cell, Reason::Engine(choice))
            }
            Strategy::Random => {
                (ch3::computermove(&grid, dice)?, Reason::Chance(ch3::free_cells(&grid).len()))
            }
            Strategy::Champion => (ch4::champion(&grid, shape.k, mark)?, Reason::LiveLines),
            Strategy::Menace => {
                let board = game.board()?;
                let number = TRAINED.pick(&board, dice)?;
                (shape.cell(number)?, Reason::Beads(TRAINED.beads(&board), number - 1))
            }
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
        Some(Move { cell, reason })
    }

    fn reason(self, board: &Board, mark: Mark, cell: usize) -> Reason {
        let Some(&rule) = self.rules().iter().find(|rule| rule.find(board, mark) == Some(cell))
        else {
            let value = -ch4::search(&board.after(cell), -ch4::INFINITY, ch4::INFINITY);
            return Reason::Search(Forecast::of(board, value));
        };
        // Only the textbook's first rule can come before a win or a block.
        let (mine, theirs) = (ch4::bits(board, mark), ch4::bits(board, mark.other()));
        let (better, urgent) = match ch4::winning_bits(mine, theirs) {
            0 => (Rule::Block, ch4::winning_bits(theirs, mine)),
            wins => (Rule::Win, wins),
        };
        if urgent == 0 || urgent & (1 << (cell - 1)) != 0 {
            return Reason::Rule(rule);
        }
        Reason::RuleInstead { rule, better, cell: urgent.trailing_zeros() + 1 }
    }
}

/// What a move leads to against best play.
pub enum Forecast {
    /// In this many of the winner's moves.
    Wins(i32),
    Draws,
    Loses,
}

impl Forecast {
    /// For a move on `board` that is worth `value`.
    pub fn of(board: &Board, value: i32) -> Forecast {
        // A score is one more than the cells that are free at the end.
        let moves_left = board.moves().len() as i32 + 1 - value.abs();
        match value {
            0 => Forecast::Draws,
            1.. => Forecast::Wins((moves_left + 1) / 2),
            _ => Forecast::Loses,
        }
    }
}

/// One of the rules of steps 1.7 and 4.2.
#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    Centre,
    Win,
    Block,
    CornerOrEdge,
    Fork,
    Safe,
    Any,
}

impl Rule {
    /// The cell that it gives, if it applies.
    pub fn find(self, board: &Board, mark: Mark) -> Option<usize> {
        match self {
            Rule::Centre => centre(board),
            Rule::Win => ch1::winning_cell(board, mark),
            Rule::Block => ch1::winning_cell(board, mark.other()),
            Rule::CornerOrEdge => corner_or_edge(board),
            Rule::Fork => ch4::forks(board, mark).first().copied(),
            Rule::Safe => safe_cell(board, mark),
            Rule::Any => board.moves().first().copied(),
        }
    }
}
