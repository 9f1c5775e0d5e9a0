//! Step 6.2: the textbook, faults and all.
//! The lesson is ex6_2_debug.md, or `lesson 6.2`.

const LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];

fn win(board: &[char; 9], mark: char) -> bool {
    LINES.iter().any(|line| line.iter().all(|&index| board[index] == mark))
}

fn is_free(board: &[char; 9], cell: usize) -> bool {
    board[cell - 1] == ' '
}

/// Reads on from the word at `next` until one names a free cell. `None` if the
/// words run out.
fn ask(board: &[char; 9], typed: &[&str], next: &mut usize) -> Option<usize> {
    while *next < typed.len() {
        let Ok(cell) = typed[*next].parse() else {
            continue;
        };
        *next += 1;
        if is_free(board, cell) {
            return Some(cell);
        }
    }
    None
}

/// Plays a game for two on the words that were typed, and says how it ended.
pub fn duel(typed: &[&str]) -> &'static str {
    let mut board = [' '; 9];
    let (mut step, mut next) = (1, 0);
    while step <= 9 && !win(&board, 'X') && !win(&board, 'O') {
        let Some(cell) = ask(&board, typed, &mut next) else {
            return "unfinished";
        };
        board[cell - 1] = if step % 2 == 1 { 'X' } else { 'O' };
        step += 1;
    }
    if step > 9 {
        "no winner"
    } else if step % 2 == 0 {
        "first player wins"
    } else {
        "second player wins"
    }
}

fn winning_cell(board: &[char; 9], mark: char) -> Option<usize> {
    (1..=9).find(|&cell| {
        let mut trial = *board;
        trial[cell - 1] = mark;
        is_free(board, cell) && win(&trial, mark)
    })
}

/// The cell for `me`: a win, a block, the centre, a corner or an edge. `None`
/// on a full board.
pub fn autosele(board: &[char; 9], me: char, other: char) -> Option<usize> {
    if is_free(board, 5) {
        return Some(5);
    }
    winning_cell(board, me).or_else(|| winning_cell(board, other)).or_else(
        || {
            [1, 3, 7, 9, 2, 4, 6, 8]
                .into_iter()
                .find(|&cell| is_free(board, cell))
        },
    )
}

/// The `n` by `n` spiral as text, laid out as in step 2.4.
pub fn spiral(n: usize) -> String {
    let mut array = [[9; 20]; 20];
    for row in &mut array[1..=n] {
        row[..n].fill(0);
    }
    let (mut row, mut col, mut direction) = (0, 0, 0);
    let mut number = 1;
    while number <= n * n {
        let (next_row, next_col) = match direction % 4 {
            0 => (row + 1, col),
            1 => (row, col + 1),
            2 => (row - 1, col),
            _ => (row, col - 1),
        };
        if array[next_row][next_col] == 0 {
            (row, col) = (next_row, next_col);
            array[row][col] = number;
            number += 1;
        } else {
            direction += 1;
        }
    }
    let mut text = String::new();
    for row in &array[1..=n] {
        for number in &row[..n] {
            text.push_str(&format!("{number:>3}"));
        }
        text.push('\n');
    }
    text
}
