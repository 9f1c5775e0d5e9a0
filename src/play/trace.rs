//! The chapters' algorithms at work, step by step. Each trace calls the chapter's own functions.

use std::cell::RefCell;
use std::rc::Rc;

use arraycade::ch1::{self, Board, Mark};
use arraycade::ch2::{self, Direction, Matrix};
use arraycade::ch3::{DIRECTIONS, Grid};
use arraycade::ch4::{self, Position};
use arraycade::course::thousands;
use arraycade::notation::{cells, symbol};
use arraycade::workings::{holds, run, steer};

use super::Cell;
use super::strategy::{Rule, forecast};

/// A picture for each step of the sentinel walk.
pub fn spiral(n: usize) -> Vec<String> {
    let mut frame = ch2::walls(n);
    let (mut at, mut direction) = ((0, 0), Direction::Down);
    let mut pictures = vec![picture(
        &frame,
        at,
        direction,
        "The walker starts on the top wall. # is a wall, and . holds 0.",
    )];
    for number in 1..=(n * n) as u32 {
        let before = direction;
        direction = steer(&frame, at.0, at.1, direction);
        let way = format!("{direction:?}").to_lowercase();
        let caption = match before.step(at.0, at.1) {
            _ if direction == before => format!("{number}: 0 ahead, so on {way}."),
            ahead if is_wall(n, ahead) => format!("{number}: a wall ahead, so turn and go {way}."),
            (row, col) => format!("{number}: {} ahead, so turn and go {way}.", frame[row][col]),
        };
        at = direction.step(at.0, at.1);
        frame[at.0][at.1] = number;
        pictures.push(picture(&frame, at, direction, &caption));
    }
    pictures
}

fn is_wall(n: usize, (row, col): Cell) -> bool {
    row == 0 || row > n || col == n
}

fn picture(frame: &Matrix, walker: Cell, direction: Direction, caption: &str) -> String {
    let n = frame.len() - 2;
    let width = ch2::column_width((n * n) as u32) - 1;
    let mut text = format!("{caption}\n");
    for (row, numbers) in frame.iter().enumerate() {
        for (col, &number) in numbers.iter().enumerate() {
            let shown = match number {
                _ if is_wall(n, (row, col)) => "#".to_string(),
                0 => ".".to_string(),
                _ => number.to_string(),
            };
            let arrow = if (row, col) == walker {
                ['↓', '→', '↑', '←'][direction as usize]
            } else {
                ' '
            };
            text += &format!("{shown:>width$}{arrow}");
        }
        text = text.trim_end().to_string() + "\n";
    }
    text + "\n"
}

/// Chapter 1's table of lines, tried for each mark until one holds.
pub fn win(board: &Board) -> Vec<String> {
    let mut steps = Vec::new();
    for mark in [Mark::X, Mark::O] {
        steps.push(format!("win(&board, {mark})"));
        for line in ch1::LINES {
            let [a, b, c] = line.map(|index| index + 1);
            let marks = String::from_iter(line.map(|index| symbol(board[index])));
            let held = holds(board, line, mark);
            steps.push(format!(
                "  cells {a} {b} {c}   {marks}   {}",
                if held { "yes, so stop" } else { "no" }
            ));
            if held {
                break;
            }
        }
        steps.push(format!("  returns {}", ch1::win(board, mark)));
    }
    steps
}

/// Chapter 3's scan, from each mark in turn until a run is long enough.
pub fn winner(grid: &Grid, k: usize) -> Vec<String> {
    let mut steps = vec![format!("winner(&grid, {k}) measures the runs that start at each mark")];
    for (row, col) in cells(grid) {
        let Some(mark) = grid[(row, col)] else {
            continue;
        };
        let [right, down, falling, rising] =
            DIRECTIONS.map(|direction| run(grid, (row, col), direction, mark).len());
        steps.push(format!(
            "  {mark} at row {:>2}, column {:>2}:  right {right}, down {down}, \
             down-right {falling}, down-left {rising}",
            row + 1,
            col + 1
        ));
        if right.max(down).max(falling).max(rising) >= k {
            break;
        }
    }
    steps.push(format!("  returns {:?}", arraycade::ch3::winner(grid, k)));
    steps
}

/// A strategy's rules, tried until one applies.
pub fn rules(rules: &[Rule], board: &Board) -> Vec<String> {
    let mut steps = Vec::new();
    for (index, rule) in rules.iter().enumerate() {
        let found = (rule.find)(board, ch1::turn(board));
        let result = found.map_or("does not apply".to_string(), |cell| format!("cell {cell}"));
        steps.push(format!("rule {}, {}: {result}", index + 1, rule.says));
        if found.is_some() {
            break;
        }
    }
    steps
}

/// The top two levels of minimax's tree.
pub fn minimax(board: &Board) -> Vec<String> {
    let mut steps = vec![legend(board)];
    for cell in board.moves() {
        let next = board.after(cell);
        let value = -ch4::value(&next);
        let games = ch4::tree(&next);
        let games = thousands(games.x_wins + games.o_wins + games.draws);
        steps.push(format!(
            "cell {cell}: {value}, {} (games below: {games})",
            forecast(board, value)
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
pub fn alphabeta(board: &Board) -> Vec<String> {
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
