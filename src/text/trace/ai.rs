//! How a strategy comes to its move.

use std::cell::RefCell;
use std::rc::Rc;

use crate::ch1::{self, Board};
use crate::ch3::free_cells;
use crate::ch4::{self, Position};
use crate::ch5::Cell;
use crate::message::{Message, join};
use crate::play::Game;
use crate::play::strategy::{Move, Rule, Strategy, forecast};
use crate::play::training::TRAINED;
use crate::probe::sorted;
use crate::workings::worth;

/// The steps by which `strategy` made its `choice` in `game`.
pub fn ai(strategy: Strategy, game: &Game, choice: Move) -> Vec<Message> {
    match (strategy, &game.board()) {
        (Strategy::Textbook | Strategy::Forks, Some(board)) => rules(strategy.rules(), board),
        (Strategy::Minimax, Some(board)) => minimax(board),
        (Strategy::Alphabeta, Some(board)) => alphabeta(board),
        (Strategy::Menace, Some(board)) => {
            let free = TRAINED.beads(board).into_iter().zip(1..).filter(|&(count, _)| count > 0);
            free.map(|(count, cell)| message!(trace_beads { cell, count })).collect()
        }
        (Strategy::Random, _) => random(game, choice.cell),
        (Strategy::Champion, _) => champion(game),
        _ => choice.steps,
    }
}

/// The roll that led to `chosen`.
fn random(game: &Game, chosen: Cell) -> Vec<Message> {
    let free = free_cells(game.grid());
    let roll = free.iter().take_while(|&&cell| cell != chosen).count();
    vec![message!(trace_random { count: free.len(), roll, cell: game.shape.number(chosen) })]
}

/// The five cells that are worth most, with the live lines through each.
fn champion(game: &Game) -> Vec<Message> {
    let mark = game.turn();
    let live_lines = |cell| (worth(game.grid(), game.shape.k, mark, cell), cell);
    let ranked = sorted(free_cells(game.grid()).into_iter().map(live_lines).collect());
    let columns = join((0..game.shape.k).rev().map(|marks| format!("{marks:>6}")), "");
    let mut steps = vec![message!(trace_live_lines { mark, other: mark.other(), columns })];
    for (live, cell) in ranked.iter().rev().take(5) {
        let counts = live.iter().map(|(mine, theirs)| format!("{:>6}", format!("{mine}/{theirs}")));
        let cell = format!("{:<9}", game.shape.number(*cell));
        steps.push(message!(trace_live_lines_row { cell, columns: join(counts, "") }));
    }
    steps
}

/// A strategy's rules, tried until one applies.
fn rules(rules: &[Rule], board: &Board) -> Vec<Message> {
    let mut steps = Vec::new();
    for ((rule, find), number) in rules.iter().zip(1..) {
        if let Some(cell) = find(board, ch1::turn(board)) {
            steps.push(message!(trace_rule_applies { number, rule, cell }));
            break;
        }
        steps.push(message!(trace_rule_skipped { number, rule }));
    }
    steps
}

/// The top two levels of minimax's tree.
fn minimax(board: &Board) -> Vec<Message> {
    let mut steps = vec![message!(trace_values { mark: ch1::turn(board) })];
    for cell in board.moves() {
        let next = board.after(cell);
        let value = -ch4::value(&next);
        let tree = ch4::tree(&next);
        let games = tree.x_wins + tree.o_wins + tree.draws;
        steps.push(message!(trace_minimax {
            cell,
            value,
            forecast: forecast(board, value),
            games
        }));
        if next.final_score().is_none() {
            let reply = |cell| format!("{cell}={}", ch4::value(&next.after(cell)));
            steps.push(message!(trace_replies {
                replies: join(next.moves().into_iter().map(reply), " ")
            }));
        }
    }
    steps
}

/// The top two levels of the tree that a real run of `alphabeta` walks.
fn alphabeta(board: &Board) -> Vec<Message> {
    let root = Recorder { board: *board, played: Rc::default() };
    ch4::alphabeta(&root);
    let mut steps = vec![message!(trace_values { mark: ch1::turn(board) })];
    let mut best = -ch4::INFINITY;
    for (cell, next) in root.played.borrow().iter() {
        let value = -next.value();
        let size = next.size();
        steps.push(match value > best {
            true => message!(trace_best_so_far { cell, value, size }),
            false => message!(trace_no_better { cell, value, size }),
        });
        best = best.max(value);
        let replies = next.moves();
        match replies.split_at(next.played.borrow().len()) {
            ([], _) => {}
            (tried, []) => steps.push(message!(trace_tries { tried: join(tried, " ") })),
            (tried, cut) => {
                steps.push(message!(trace_cuts { tried: join(tried, " "), cut: join(cut, " ") }))
            }
        }
    }
    steps.push(message!(trace_visited { size: root.size() }));
    steps
}

/// A position that remembers which moves were played in it, so the search needs no tracing code.
#[derive(Clone)]
struct Recorder {
    board: Board,
    played: Rc<RefCell<Vec<(usize, Recorder)>>>,
}

impl Recorder {
    /// What the search returned here: the best of the moves that it tried.
    fn value(&self) -> i32 {
        let best = self.played.borrow().iter().map(|(_, next)| -next.value()).max();
        best.or(self.final_score()).unwrap_or_default()
    }

    fn size(&self) -> u64 {
        1 + self.played.borrow().iter().map(|(_, next)| next.size()).sum::<u64>()
    }
}

impl Position for Recorder {
    fn board(&self) -> Board {
        self.board
    }

    fn after(&self, cell: usize) -> Recorder {
        let next = Recorder { board: self.board.after(cell), played: Rc::default() };
        self.played.borrow_mut().push((cell, next.clone()));
        next
    }

    fn final_score(&self) -> Option<i32> {
        self.board.final_score()
    }
}
