//! Inputs and judgements that several checks share.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use crate::course::check::Param;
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
        let open = layer.iter().filter(|board| is_ongoing(board));
        layer = open
            .flat_map(|board| board.moves().into_iter().map(|cell| board.after(cell)))
            .collect();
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

/// `BOARD`: every position.
pub fn boards() -> Vec<String> {
    positions().map(board_text).collect()
}

/// `BOARD`: every position, fullest first, because for a search those are the smallest.
pub fn boards_fullest_first() -> Vec<String> {
    positions().rev().map(board_text).collect()
}

/// `BOARD MARK`: the positions that `keep` accepts, with each mark.
pub fn with_each_mark(keep: fn(&Board) -> bool) -> Vec<String> {
    let kept = positions().filter(|board| keep(board));
    kept.flat_map(|board| ["X", "O"].map(|mark| format!("{} {mark}", board_text(board)))).collect()
}

/// `BOARD MARK`: every position in which to move, and every full one, with the side to move.
pub fn turns() -> Vec<String> {
    let kept = positions().filter(|board| is_ongoing(board) || board.moves().is_empty());
    kept.map(|board| format!("{} {}", board_text(board), ch1::turn(board))).collect()
}

/// Every pair of rows and columns up to `longest`, smallest area first.
pub fn sizes(longest: usize) -> Vec<(usize, usize)> {
    let sizes: Vec<_> =
        cells(&ch3::initi_board(longest, longest)).map(|(row, col)| (row + 1, col + 1)).collect();
    sorted_by(sizes, |(rows, cols)| rows * cols)
}

/// `SIZE`: every one up to 20x20.
pub fn all_sizes() -> Vec<String> {
    sizes(20).iter().map(|(rows, cols)| format!("{rows}x{cols}")).collect()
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
    let line = |(row, col): (usize, usize), (down, right): (isize, isize)| {
        let cell = |steps| {
            let cell =
                (row.checked_add_signed(steps * down)?, col.checked_add_signed(steps * right)?);
            (cell.0 < grid.rows() && cell.1 < grid.cols()).then_some(cell)
        };
        (0..k as isize).map(cell).collect::<Option<Vec<_>>>()
    };
    cells(grid)
        .flat_map(|start| ch3::DIRECTIONS.map(|direction| line(start, direction)))
        .flatten()
        .collect()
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
    board.moves().into_iter().filter(keeps).collect()
}

/// The positions of up to two marks, each with a scrambled scoring of its own.
pub fn scrambled() -> impl Iterator<Item = (String, u64)> {
    let early = positions().rev().filter(|board| board.moves().len() >= 7);
    early.map(board_text).zip(1..)
}

/// `BOARD SCORING`: every position as usual, and then the scrambled ones.
pub fn scored_boards() -> Vec<String> {
    let usual = boards_fullest_first().into_iter().map(|board| (board, 0));
    usual.chain(scrambled()).map(|(board, scoring)| format!("{board} {scoring}")).collect()
}

/// Accepts `Some` of any of `good`, or `None` if there are none.
pub fn any_of<T: Copy + Into<Value>>(yours: &Value, good: &[T]) -> Result<(), Value> {
    let mut options: Vec<Value> = good.iter().map(|&cell| Some(cell).into()).collect();
    if options.is_empty() {
        options.push(None::<T>.into());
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
            _ => open.extend(
                board
                    .moves()
                    .into_iter()
                    .map(|cell| (board.after(cell), [&typed[..], &[cell]].concat())),
            ),
        }
    }
    games
}

/// The numbers from 1 to `last` as cases.
pub fn up_to(last: usize) -> Vec<String> {
    (1..=last).map(|number| number.to_string()).collect()
}

/// Numbers as words.
pub fn spaced(numbers: &[usize]) -> String {
    numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
}

/// String slices as cases.
pub fn listed(cases: &[&str]) -> Vec<String> {
    cases.iter().map(|case| case.to_string()).collect()
}
