//! The peer: the `minimax` crate on a bitboard game. Usage: `peer ROWSxCOLS K`.
//!
//! It has a 256 MiB table, centre-first moves, MTD(f), countermoves and double steps.

use std::sync::OnceLock;

use minimax::{Evaluation, Evaluator, Game, IterativeOptions, IterativeSearch, Strategy, Winner};

struct Rules {
    /// Every cell, the nearest to the centre first.
    order: Vec<u8>,
    /// For each cell, the lines through it.
    lines: Vec<Vec<u64>>,
}

/// The crate's `Game` has no `self` to keep the board's shape in.
static RULES: OnceLock<Rules> = OnceLock::new();

impl Rules {
    fn new(rows: i32, cols: i32, k: i32) -> Rules {
        let mut lines = vec![Vec::new(); (rows * cols) as usize];
        for first in 0..rows * cols {
            let (row, col) = (first / cols, first % cols);
            for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
                if row + down * (k - 1) < rows && (0..cols).contains(&(col + right * (k - 1))) {
                    let cells = (0..k).map(|nth| first + nth * (down * cols + right));
                    let line: u64 = cells.clone().map(|cell| 1 << cell).sum();
                    cells.for_each(|cell| lines[cell as usize].push(line));
                }
            }
        }
        let mut order: Vec<u8> = (0..(rows * cols) as u8).collect();
        order.sort_by_key(|&cell| {
            let (row, col) = (i32::from(cell) / cols, i32::from(cell) % cols);
            (2 * row + 1 - rows).pow(2) + (2 * col + 1 - cols).pow(2)
        });
        Rules { order, lines }
    }
}

#[derive(Clone, Default)]
struct Board {
    to_move: u64,
    just_moved: u64,
    won: bool,
}

struct Mnk;

impl Game for Mnk {
    type S = Board;
    type M = u8;

    fn generate_moves(board: &Board, moves: &mut Vec<u8>) -> Option<Winner> {
        let winner = Mnk::get_winner(board);
        if winner.is_none() {
            let taken = board.to_move | board.just_moved;
            let order = RULES.wait().order.iter();
            moves.extend(order.filter(|&&cell| taken >> cell & 1 == 0));
        }
        winner
    }

    fn apply(board: &mut Board, cell: u8) -> Option<Board> {
        let own = board.to_move | 1 << cell;
        let lines = &RULES.wait().lines[usize::from(cell)];
        Some(Board {
            to_move: board.just_moved,
            just_moved: own,
            won: lines.iter().any(|line| line & !own == 0),
        })
    }

    fn get_winner(board: &Board) -> Option<Winner> {
        if board.won {
            return Some(Winner::PlayerJustMoved);
        }
        let marks = (board.to_move | board.just_moved).count_ones() as usize;
        (marks == RULES.wait().order.len()).then_some(Winner::Draw)
    }

    fn zobrist_hash(board: &Board) -> u64 {
        let stir = |bits: u64| {
            let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
            bits ^ bits >> 31
        };
        stir(stir(board.to_move ^ 0x9e37_79b9_7f4a_7c15) ^ board.just_moved)
    }

    fn table_index(cell: u8) -> u16 {
        cell.into()
    }

    fn max_table_index() -> u16 {
        63
    }
}

/// The search runs to the end of the game, so an unfinished position needs no opinion.
struct Neutral;

impl Evaluator for Neutral {
    type G = Mnk;

    fn evaluate(&self, _: &Board) -> Evaluation {
        0
    }
}

fn main() {
    let words = std::env::args().skip(1).collect::<Vec<_>>().join("x");
    let numbers: Vec<i32> = words.split('x').flat_map(str::parse).collect();
    let [rows, cols, k] = numbers[..] else {
        eprintln!("usage: peer ROWSxCOLS K");
        std::process::exit(2);
    };
    RULES.get_or_init(|| Rules::new(rows, cols, k));
    let options = IterativeOptions::new()
        .with_table_byte_size(256 << 20)
        .with_mtdf()
        .with_countermoves()
        .with_double_step_increment();
    let mut search = IterativeSearch::new(Neutral, options);
    search.set_max_depth((rows * cols) as u8);
    search.choose_move(&Board::default());
    let value = ["loss", "draw", "win"][(search.root_value().signum() + 1) as usize];
    println!("value: {value}");
}
