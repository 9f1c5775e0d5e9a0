use arraycade::ch1::Mark;
use arraycade::ch3::Grid;
use arraycade::ch5::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    pub start: Grid,
    pub moves: Vec<Cell>,
    pub grid: Grid,
}

// The grid is moved in, and handed back.
fn mover(grid: Grid) -> (Mark, Grid) {
    let mut marks = 0;
    for row in 0..grid.rows() {
        marks += (0..grid.cols()).filter(|&col| grid[(row, col)].is_some()).count();
    }
    (if marks % 2 == 0 { Mark::X } else { Mark::O }, grid)
}

fn put(grid: Grid, cell: Cell) -> Grid {
    let (mark, mut grid) = mover(grid);
    grid[cell] = Some(mark);
    grid
}

pub fn record(start: Grid, moves: Vec<Cell>) -> GameRecord {
    let copy = start.clone();
    let mut grid = start;
    for index in 0..moves.len() {
        grid = put(grid, moves[index]);
    }
    GameRecord { start: copy, moves, grid }
}

pub fn with_move(game: GameRecord, cell: Cell) -> GameRecord {
    let mut moves = game.moves;
    moves.push(cell);
    println!("{moves:?}");
    GameRecord { start: game.start, moves, grid: put(game.grid, cell) }
}
