//! Inputs and judgements that several checks share.

use std::collections::{HashMap, HashSet};
use std::fmt::Display;
use std::sync::LazyLock;

use crate::course::check::Param;
use crate::message::join;
use crate::probe::prelude::*;

/// The way round a spiral.
pub const WAY: Param = Param::Choice(&["ccw", "cw"]);

/// A seed that scrambles the final scores, or 0 for the usual ones.
pub const SCORING: Param = Param::Number("scoring", 0);

static POSITIONS: LazyLock<Vec<Board>> = LazyLock::new(|| {
    let mut all = Vec::new();
    let mut layer = vec![ch1::init()];
    while !layer.is_empty() {
        all.extend(layer.iter().rev());
        for board in std::mem::take(&mut layer) {
            if is_ongoing(&board) {
                layer.extend(replies(&board));
            }
        }
        layer.sort_unstable();
        layer.dedup();
    }
    all
});

/// Every position that a game can reach, fewest marks first.
pub fn positions() -> impl DoubleEndedIterator<Item = &'static Board> {
    POSITIONS.iter()
}

pub fn is_ongoing(board: &Board) -> bool {
    ch1::outcome(board) == Outcome::Ongoing
}

/// The position after each move.
pub fn replies(board: &Board) -> Vec<Board> {
    board.moves().iter().map(|&cell| board.after(cell)).collect()
}

/// `BOARD`: every position.
pub fn boards() -> Vec<String> {
    listed(positions().map(board_text))
}

/// `BOARD`: every position, fullest first, because for a search those are the smallest.
pub fn boards_fullest_first() -> Vec<String> {
    listed(positions().rev().map(board_text))
}

/// `BOARD MARK`: the positions that `keep` accepts, with each mark.
pub fn with_each_mark(keep: fn(&Board) -> bool) -> Vec<String> {
    let kept = positions().filter(|board| keep(board));
    combined(&listed(kept.map(board_text)), " ", &["X", "O"])
}

/// `BOARD MARK`: every position in which to move, and every full one, with the side to move.
pub fn turns() -> Vec<String> {
    let kept = positions().filter(|board| is_ongoing(board) || board.moves().is_empty());
    listed(kept.map(|board| format!("{} {}", board_text(board), ch1::turn(board))))
}

/// Every pair of rows and columns up to `longest`, smallest area first.
pub fn sizes(longest: usize) -> Vec<(usize, usize)> {
    let sizes: Vec<_> =
        cells(&ch3::initi_board(longest, longest)).map(|(row, col)| (row + 1, col + 1)).collect();
    sorted_by(sizes, |(rows, cols)| rows * cols)
}

/// `SIZE`: every one up to 20x20.
pub fn all_sizes() -> Vec<String> {
    listed(sizes(20).iter().map(|(rows, cols)| format!("{rows}x{cols}")))
}

/// The sizes that are no thinner than `shortest`. A grid of one row makes a poor picture.
pub fn grid_sizes(shortest: usize, longest: usize) -> impl Iterator<Item = (usize, usize)> {
    sizes(longest).into_iter().filter(move |&(rows, cols)| rows.min(cols) >= shortest)
}

/// A grid in which each cell holds a random mark with a chance of `percent` in 100.
pub fn scatter((rows, cols): (usize, usize), percent: usize, dice: &mut Dice) -> Grid {
    let mut grid = ch3::initi_board(rows, cols);
    for cell in cells(&grid) {
        if dice.roll(100) < percent {
            grid[cell] = Some([Mark::X, Mark::O][dice.roll(2)]);
        }
    }
    grid
}

/// Every line of `k` cells in `grid`.
pub fn lines(grid: &Grid, k: usize) -> Vec<Vec<(usize, usize)>> {
    let mut lines = Vec::new();
    for (row, col) in cells(grid) {
        for (down, right) in ch3::DIRECTIONS {
            let nth = |n| (row.wrapping_add_signed(n * down), col.wrapping_add_signed(n * right));
            let (last_row, last_col) = nth(k as isize - 1);
            if last_row < grid.rows() && last_col < grid.cols() {
                lines.push((0..k as isize).map(nth).collect());
            }
        }
    }
    lines
}

/// The free cells where `mark` would make `k` in a row.
pub fn winning_cells(grid: &Grid, k: usize, mark: Mark) -> Vec<(usize, usize)> {
    let last_gap = |line: Vec<(usize, usize)>| {
        let mut gaps = line.into_iter().filter(|&cell| grid[cell] != Some(mark));
        gaps.next().filter(|&gap| grid[gap].is_none() && gaps.next().is_none())
    };
    let mut found = sorted(lines(grid, k).into_iter().filter_map(last_gap).collect());
    found.dedup();
    found
}

static VALUES: LazyLock<HashMap<Board, i32>> = LazyLock::new(|| {
    let mut table = HashMap::new();
    positions().map(|board| (*board, ch4::memo(board, &mut table))).collect()
});

/// The value of a position under a [`Counted`] scoring.
pub fn value(board: &Board, scoring: u64) -> i32 {
    match VALUES.get(board).filter(|_| scoring == 0) {
        Some(&known) => known,
        None => ch4::memo(&Counted::new(*board, scoring), &mut HashMap::new()),
    }
}

/// Every cell that keeps the value. There are none once the game is over.
pub fn best_cells(board: &Board, scoring: u64) -> Vec<usize> {
    let best = value(board, scoring);
    let keeps = |&cell: &usize| is_ongoing(board) && -value(&board.after(cell), scoring) == best;
    let mut cells = board.moves();
    cells.retain(keeps);
    cells
}

/// The positions of up to two marks, each with a scrambled scoring of its own.
pub fn scrambled() -> impl Iterator<Item = (String, u64)> {
    let early = positions().rev().filter(|board| board.moves().len() >= 7);
    early.map(board_text).zip(1..)
}

/// `BOARD SCORING`: every position as usual, and then the scrambled ones.
pub fn scored_boards() -> Vec<String> {
    let mut cases = combined(&boards_fullest_first(), " ", &["0"]);
    for (board, scoring) in scrambled() {
        cases.push(format!("{board} {scoring}"));
    }
    cases
}

/// Accepts `Some` of any of `good`, or `None` if there are none.
pub fn any_of<T: Copy + Into<Value>>(yours: &Value, good: &[T]) -> Result<(), Value> {
    let mut options = Vec::new();
    for &cell in good {
        options.push(Some(cell.into()).into());
    }
    one_of(yours, options)
}

fn one_of(yours: &Value, mut options: Vec<Value>) -> Result<(), Value> {
    if options.is_empty() {
        options.push(None::<Value>.into());
    }
    match options.len() {
        _ if options.contains(yours) => Ok(()),
        1 => Err(options.remove(0)),
        2..=5 => Err(record!(one_of { options }).into()),
        count => Err(record!(one_of_many { first: options.remove(0), count }).into()),
    }
}

/// Accepts any free cell of `grid`, or `None` if it is full.
pub fn any_free(yours: &Value, grid: &Grid) -> Result<(), Value> {
    any_of(yours, &ch3::free_cells(grid)).map_err(|good| match good {
        Value::Record(Record { name, fields }) if name == "one_of_many" => {
            Record { fields, ..record!(any_free_cell) }.into()
        }
        few => few,
    })
}

/// A computer without luck.
pub type Chooser<'a> = &'a dyn Fn(&Board) -> usize;

/// The cells that a person types in each of the games against `computer`, shortest game first.
/// With no computer both sides are typed, and there is one game for each final position.
pub fn typed_games(computer: Option<(Mark, Chooser)>) -> Vec<Vec<usize>> {
    let mut games = Vec::new();
    let mut seen = HashSet::new();
    let mut open = std::collections::VecDeque::from([(ch1::init(), Vec::new())]);
    while let Some((board, typed)) = open.pop_front() {
        match computer {
            _ if !seen.insert(board) => {}
            _ if !is_ongoing(&board) => games.push(typed),
            Some((mark, choose)) if mark == ch1::turn(&board) => {
                open.push_back((board.after(choose(&board)), typed))
            }
            _ => {
                for cell in board.moves() {
                    open.push_back((board.after(cell), [&typed[..], &[cell]].concat()));
                }
            }
        }
    }
    games
}

/// The numbers from 1 to `last` as cases.
pub fn up_to(last: usize) -> Vec<String> {
    listed(1..=last)
}

/// Numbers as words.
pub fn spaced(numbers: &[usize]) -> String {
    join(numbers, " ")
}

/// The items as cases. `collect` would be compiled again for each check, and is many times as long.
pub fn listed(items: impl IntoIterator<Item: Display>) -> Vec<String> {
    let mut cases = Vec::new();
    for item in items {
        cases.push(item.to_string());
    }
    cases
}

/// Each of `firsts` with each of `seconds`, and the text `between` them.
pub fn combined(firsts: &[impl Display], between: &str, seconds: &[impl Display]) -> Vec<String> {
    let mut cases = Vec::new();
    for first in firsts {
        for second in seconds {
            cases.push(format!("{first}{between}{second}"));
        }
    }
    cases
}

/// Every list of 1 to `longest` of the `words`, shortest first.
pub fn sequences(words: &[impl Display], between: &str, longest: usize) -> Vec<String> {
    let mut all = Vec::new();
    let mut layer = listed(words);
    for _ in 1..longest {
        let next = combined(&layer, between, words);
        all.append(&mut layer);
        layer = next;
    }
    [all, layer].concat()
}
