//! Positions and budgets for the tests. Nothing here shares code with the engine.

use arraycade::ch1::Mark;
use arraycade::ch3::{DIRECTIONS, Dice, Grid, free_cells, initi_board};
use arraycade::engine::{self, Decision, Effort, Limit};

pub type Cell = (usize, usize);

/// Rows, columns and k.
pub type Shape = (usize, usize, usize);

/// More nodes than any test needs.
pub const AMPLE: u64 = 1_000_000_000;

pub fn nodes(count: u64) -> Limit<'static> {
    Limit { effort: Effort::Nodes(count), keep_going: &|_| true }
}

/// The engine's move, with no limit on memory.
pub fn choose(grid: &Grid, k: usize, limit: &Limit) -> Decision {
    engine::choose(grid, k, limit, usize::MAX)
}

pub fn mover(grid: &Grid) -> Mark {
    let marks = grid.rows() * grid.cols() - free_cells(grid).len();
    [Mark::X, Mark::O][marks % 2]
}

/// `grid` after the side to move takes `cell`, which must be free.
pub fn after(grid: &Grid, cell: Cell) -> Grid {
    assert_eq!(grid[cell], None, "{cell:?} is taken");
    let mut next = grid.clone();
    next[cell] = Some(mover(grid));
    next
}

/// The cell `steps` away from `cell`, if it is on the grid.
pub fn step(grid: &Grid, cell: Cell, way: (isize, isize), steps: isize) -> Option<Cell> {
    let row = cell.0.checked_add_signed(way.0 * steps)?;
    let col = cell.1.checked_add_signed(way.1 * steps)?;
    (row < grid.rows() && col < grid.cols()).then_some((row, col))
}

/// Whether `mark` on `cell` would be one of k or more in a row.
pub fn completes(grid: &Grid, k: usize, cell: Cell, mark: Mark) -> bool {
    DIRECTIONS.into_iter().any(|way| {
        let holds = |steps| step(grid, cell, way, steps).is_some_and(|c| grid[c] == Some(mark));
        let run = |sign: isize| (1..).take_while(|steps| holds(sign * steps)).count();
        run(1) + 1 + run(-1) >= k
    })
}

/// A cell where `mark` would win at once.
pub fn winning_cell(grid: &Grid, k: usize, mark: Mark) -> Option<Cell> {
    let mut free = free_cells(grid).into_iter();
    free.find(|&cell| completes(grid, k, cell, mark))
}

/// Whether two different cells share a row, a column or a diagonal.
fn in_line(a: Cell, b: Cell) -> bool {
    let (down, across) = (a.0.abs_diff(b.0), a.1.abs_diff(b.1));
    a != b && (down == 0 || across == 0 || down == across)
}

/// An unfinished position with `marks` random marks. Unless `sharp`, nobody can win at once in it.
pub fn random_position(
    (rows, cols, k): Shape,
    marks: usize,
    sharp: bool,
    dice: &mut Dice,
) -> Option<Grid> {
    let mut grid = initi_board(rows, cols);
    for _ in 0..marks {
        let (mark, cells) = (mover(&grid), free_cells(&grid));
        let mut untried = cells.clone();
        loop {
            if untried.is_empty() {
                return None;
            }
            let cell = untried.swap_remove(dice.roll(untried.len()));
            grid[cell] = Some(mark);
            // There was no threat before, so a new one is in line with the new mark.
            let threat = |&other: &Cell| in_line(cell, other) && completes(&grid, k, other, mark);
            if !completes(&grid, k, cell, mark) && (sharp || !cells.iter().any(threat)) {
                break;
            }
            grid[cell] = None;
        }
    }
    Some(grid)
}

/// A grid from text such as `XO./.X./...`.
pub fn parse(text: &str) -> Grid {
    let rows: Vec<&str> = text.split('/').collect();
    let mut grid = initi_board(rows.len(), rows[0].len());
    for (row, line) in rows.iter().enumerate() {
        for (col, symbol) in line.chars().enumerate() {
            grid[(row, col)] = "XO".find(symbol).map(|side| [Mark::X, Mark::O][side]);
        }
    }
    grid
}

/// The text that `parse` reads, for a failing test to print.
pub fn show(grid: &Grid) -> String {
    let symbol = |cell| grid[cell].map_or(".".into(), |mark: Mark| mark.to_string());
    let line = |row| (0..grid.cols()).map(|col| symbol((row, col))).collect();
    (0..grid.rows()).map(line).collect::<Vec<String>>().join("/")
}
