//! The arguments and the results of chapter 5's probes.

use std::rc::Rc;
use std::time::Instant;

use super::args::Args;
use super::memory::leaks;
use super::value::Value;
use crate::boards::grid_text;
use crate::ch3::{Dice, Grid, free_cells};
use crate::ch5::{self, Cell, GameRecord, History, Matchboxes, Tree};
use crate::message::Message;
use crate::record;

/// The cells of a tree's games are written as these letters, row by row on a board of 3 by 3.
const LETTERS: &str = "abcdefghi";
/// A search of Nim gets slow beyond this.
const MAX_STICKS: u32 = 10;

impl Args<'_> {
    /// All the remaining words as moves from `start`: cells such as `0,2`, or `none`, or `any`
    /// for the first three that are free.
    pub fn game(&mut self, start: Grid) -> Result<GameRecord, Message> {
        let (words, mut free) = (self.rest(), free_cells(&start));
        let cell = |word: &str| {
            let (row, col) = word.split_once(',')?;
            Some((row.parse().ok()?, col.parse().ok()?))
        };
        let mut take = |word: &&str| match free.iter().position(|&free| Some(free) == cell(word)) {
            Some(index) => Ok(free.remove(index)),
            None => Err(message!(arg_cell { word })),
        };
        let moves = match words[..] {
            ["none"] => Vec::new(),
            ["any"] => free_cells(&start).into_iter().take(3).collect(),
            _ => words.iter().map(&mut take).collect::<Result<_, _>>()?,
        };
        Ok(ch5::record(start, moves))
    }

    /// A grid, how many moves are undone, and the moves. Both lists have room to grow.
    pub fn history(&mut self) -> Result<History, Message> {
        let (start, undone) = (self.grid()?, self.number(0..=400)?);
        let mut history = History { game: self.game(start)?, undone: Vec::new() };
        for _ in 0..undone {
            history.undo().ok_or(message!(arg_undone))?;
        }
        history.game.moves.reserve(undone + 1);
        history.undone.reserve(1);
        Ok(history)
    }

    /// All the remaining words as one text, in which `~` stands for a line end.
    pub fn text(&mut self) -> String {
        self.rest().join(" ").replace('~', "\n")
    }

    /// All the remaining words as games, with a letter for each cell. `-` has no moves.
    pub fn games(&mut self) -> Result<Vec<Vec<Cell>>, Message> {
        let cell = |letter| LETTERS.find(letter).map(|index| (index / 3, index % 3));
        let game = |word: &str| {
            let cells: Option<Vec<Cell>> = word.trim_matches('-').chars().map(cell).collect();
            let game = cells.filter(|cells| cells.len() <= LETTERS.len());
            game.ok_or_else(|| message!(arg_game { word }))
        };
        self.rest().into_iter().map(game).collect()
    }

    /// The same, in a tree.
    pub fn tree(&mut self) -> Result<Tree, Message> {
        let mut tree = None;
        self.games()?.iter().for_each(|game| ch5::insert(&mut tree, game));
        Ok(tree)
    }

    /// All the remaining words as piles of sticks, or `none`.
    pub fn piles(&mut self) -> Result<Vec<u32>, Message> {
        let words = self.rest().into_iter().filter(|&word| word != "none");
        let piles: Option<Vec<u32>> =
            words.map(|word| word.parse::<u8>().ok().map(u32::from)).collect();
        let fits = |piles: &Vec<u32>| piles.len() <= 4 && piles.iter().sum::<u32>() <= MAX_STICKS;
        piles.filter(fits).ok_or_else(|| message!(arg_piles { max: MAX_STICKS }))
    }
}

/// Games as [`Args::games`] reads them.
pub fn lettered(games: &[Vec<Cell>]) -> Value {
    let letter = |&(row, col): &Cell| match (row, col) {
        (0..3, 0..3) => char::from(LETTERS.as_bytes()[row * 3 + col]),
        _ => '?',
    };
    Vec::from_iter(games.iter().map(|game| String::from_iter(game.iter().map(letter)))).into()
}

/// A tree's games and its number of nodes, which together tell its shape.
pub fn contents(tree: &Tree) -> Value {
    record!(tree { games: lettered(&ch5::games(tree)), nodes: ch5::count_nodes(tree) }).into()
}

/// A tree that is long and wide: one game of `size` moves, and then `size` games of one move.
pub fn large_tree(size: usize) -> Tree {
    let mut tree = None;
    let long: Vec<Cell> = (0..size).map(|col| (0, col)).collect();
    ch5::insert(&mut tree, &long);
    (0..size).for_each(|col| ch5::insert(&mut tree, &[(1, col)]));
    tree
}

/// Whether the iterator that `replay` makes, for a game of 400 moves, works out each position from
/// the start. It must if it keeps no grid. Otherwise it shows in how much slower its calls get.
pub fn replays_from_start<I: Iterator>(replay: impl Fn() -> I) -> bool {
    let (mut replay, kept) = leaks(|| {
        let mut replay = replay();
        replay.nth(2);
        replay
    });
    let time = |_| {
        let start = Instant::now();
        replay.next();
        start.elapsed()
    };
    let times: Vec<_> = (0..390).map(time).collect();
    // A busy machine can make any call slow, but not the fastest of twenty.
    let [early, late] = [0, 370].map(|from| times[from..from + 20].iter().min().copied());
    let early = early.filter(|time| !time.is_zero());
    (kept == 0 && size_of::<I>() < 100) || early.is_some_and(|early| late > Some(early * 15))
}

/// What the model's matchboxes hold after this many games of practice.
pub fn boxes_after(games: usize, seed: u64) -> Matchboxes {
    let (boxes, mut dice) = (Rc::default(), Dice::new(seed));
    for _ in 0..games {
        ch5::practise(&boxes, &mut dice);
    }
    boxes.take()
}

/// What a method of a history returned, what it left, and how often it allocated.
pub fn left_by(
    (returned, allocations): (impl Into<Value>, usize),
    game: GameRecord,
    undone: Vec<Cell>,
) -> Value {
    let (start, grid) = (grid_text(&game.start), grid_text(&game.grid));
    record!(history { returned, start, moves: game.moves, undone, grid, allocations }).into()
}

/// `piece` itself if it lies inside `text`, and otherwise a record that says it is a copy.
pub fn slice_of(text: &str, piece: &str) -> Value {
    let is_inside = piece.is_empty() || text.as_bytes().as_ptr_range().contains(&piece.as_ptr());
    if is_inside { piece.into() } else { record!(copy { piece }).into() }
}
