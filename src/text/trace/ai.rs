//! How a strategy comes to its move.

use std::cell::RefCell;
use std::rc::Rc;

use crate::ch1::{self, Board};
use crate::ch3::free_cells;
use crate::ch4::{self, Position};
use crate::play::strategy::{Forecast, Move, Reason, Rule, Strategy};
use crate::play::{Cell, Game};
use crate::text::report::{counted, thousands};
use crate::workings::worth;

/// The steps by which `strategy` made its `choice` in `game`.
pub fn ai(strategy: Strategy, game: &Game, choice: Move) -> Vec<String> {
    match (strategy, game.board()) {
        (Strategy::Textbook | Strategy::Forks, Some(board)) => rules(strategy.rules(), &board),
        (Strategy::Minimax, Some(board)) => minimax(&board),
        (Strategy::Alphabeta, Some(board)) => alphabeta(&board),
        (Strategy::Random, _) => random(game, choice.cell),
        (Strategy::Champion, _) => champion(game),
        _ => match choice.reason {
            Reason::Engine(choice) => choice.steps.iter().map(ToString::to_string).collect(),
            Reason::Beads(beads, _) => matchbox(beads),
            _ => Vec::new(),
        },
    }
}

/// The beads of each free cell.
fn matchbox(beads: [u32; 9]) -> Vec<String> {
    let free = beads.into_iter().zip(1..).filter(|&(count, _)| count > 0);
    free.map(|(count, cell)| format!("cell {cell}: {}", counted(count as usize, "bead"))).collect()
}

/// The roll that led to `chosen`.
fn random(game: &Game, chosen: Cell) -> Vec<String> {
    let free = free_cells(&game.grid());
    let roll = free.iter().take_while(|&&cell| cell != chosen).count();
    vec![
        format!("free_cells(&grid) has length {}", free.len()),
        format!("dice.roll({}) gives {roll}", free.len()),
        format!("index {roll} of the free cells is cell {}", game.shape().number(chosen)),
    ]
}

/// The five cells that are worth most, with the live lines that make them so.
fn champion(game: &Game) -> Vec<String> {
    let (grid, shape, mark) = (game.grid(), game.shape(), game.turn());
    let mut ranked = free_cells(&grid);
    ranked.sort_by_cached_key(|&cell| worth(&grid, shape.k, mark, cell));
    let row = |label: &str, columns: Vec<String>| {
        format!("{label:<14}{}", String::from_iter(columns.iter().map(|text| format!("{text:>6}"))))
    };
    let mut steps = vec![
        format!("Live lines through the best cells, as {mark}'s/{}'s.", mark.other()),
        "The leftmost difference decides.".to_string(),
        row("marks in line", (0..shape.k).rev().map(|marks| marks.to_string()).collect()),
    ];
    for &cell in ranked.iter().rev().take(5) {
        let live = worth(&grid, shape.k, mark, cell);
        let counts = live.iter().map(|(mine, theirs)| format!("{mine}/{theirs}"));
        steps.push(row(&format!("cell {}", shape.number(cell)), counts.collect()));
    }
    steps
}

/// A strategy's rules, tried until one applies.
fn rules(rules: &[Rule], board: &Board) -> Vec<String> {
    let mut steps = Vec::new();
    for (index, rule) in rules.iter().enumerate() {
        let found = rule.find(board, ch1::turn(board));
        let result = found.map_or("does not apply".to_string(), |cell| format!("cell {cell}"));
        steps.push(format!("rule {}, {rule}: {result}", index + 1));
        if found.is_some() {
            break;
        }
    }
    steps
}

/// The top two levels of minimax's tree.
fn minimax(board: &Board) -> Vec<String> {
    let mut steps = vec![legend(board)];
    for cell in board.moves() {
        let next = board.after(cell);
        let value = -ch4::value(&next);
        let games = ch4::tree(&next);
        let games = thousands(games.x_wins + games.o_wins + games.draws);
        steps.push(format!(
            "cell {cell}: {value}, {} (games below: {games})",
            Forecast::of(board, value)
        ));
        if next.final_score().is_none() {
            let replies = next
                .moves()
                .into_iter()
                .map(|reply| format!(" {reply}={}", ch4::value(&next.after(reply))));
            steps.push(format!("  replies{}", replies.collect::<String>()));
        }
    }
    steps
}

/// The top two levels of the tree that a real run of `alphabeta` walks.
fn alphabeta(board: &Board) -> Vec<String> {
    let root = Spy::new(*board);
    ch4::alphabeta(&root);
    let mut steps = vec![legend(board)];
    let mut best = -ch4::INFINITY;
    for (cell, next) in root.0.played.borrow().iter() {
        let value = -next.value();
        let size = thousands(next.size());
        steps.push(if value > best {
            format!("cell {cell}: {value}, the best so far (positions: {size})")
        } else {
            format!("cell {cell}: at most {value}, so no better (positions: {size})")
        });
        best = best.max(value);
        let tried = next.0.played.borrow();
        if !tried.is_empty() {
            let mut line: String = tried.iter().map(|(reply, _)| format!(" {reply}")).collect();
            let cut: String =
                next.moves()[tried.len()..].iter().map(|reply| format!(" {reply}")).collect();
            if !cut.is_empty() {
                line += &format!(", and cuts{cut}");
            }
            steps.push(format!("  tries replies{line}"));
        }
    }
    steps.push(format!("Positions visited: {}", thousands(root.size())));
    steps
}

fn legend(board: &Board) -> String {
    format!("Values are for {}: above 0 wins, and higher wins sooner.", ch1::turn(board))
}

/// A position that remembers which moves were played in it, so the search needs no tracing code.
#[derive(Clone)]
struct Spy(Rc<Node>);

struct Node {
    board: Board,
    played: RefCell<Vec<(usize, Spy)>>,
}

impl Spy {
    fn new(board: Board) -> Spy {
        Spy(Rc::new(Node { board, played: RefCell::default() }))
    }

    /// What the search returned here: the best of the moves that it tried.
    fn value(&self) -> i32 {
        let best = self.0.played.borrow().iter().map(|(_, next)| -next.value()).max();
        best.or(self.final_score()).unwrap_or_default()
    }

    fn size(&self) -> u64 {
        1 + self.0.played.borrow().iter().map(|(_, next)| next.size()).sum::<u64>()
    }
}

impl Position for Spy {
    fn board(&self) -> Board {
        self.0.board
    }

    fn after(&self, cell: usize) -> Spy {
        let next = Spy::new(self.0.board.after(cell));
        self.0.played.borrow_mut().push((cell, next.clone()));
        next
    }

    fn final_score(&self) -> Option<i32> {
        self.0.board.final_score()
    }
}
