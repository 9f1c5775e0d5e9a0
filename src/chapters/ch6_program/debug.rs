//! Step 6.2: the textbook's programs, ported line by line, and then repaired in
//! six places.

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
    // Repair: 0 and 10 are not cells, so they must not become indices.
    (1..=9).contains(&cell) && board[cell - 1] == ' '
}

/// Reads on from the word at `next` until one names a free cell. `None` if the
/// words run out.
fn ask(board: &[char; 9], typed: &[&str], next: &mut usize) -> Option<usize> {
    while *next < typed.len() {
        let word = typed[*next];
        // Repair: a word is used up even if it is not a number.
        *next += 1;
        let Ok(cell) = word.parse() else {
            continue;
        };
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
    // Repair: the board says who won. The counter is 10 after a win on the
    // ninth move, too.
    if win(&board, 'X') {
        "first player wins"
    } else if win(&board, 'O') {
        "second player wins"
    } else {
        "no winner"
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
    // Repair: the centre comes after a win and a block, and not before them.
    winning_cell(board, me).or_else(|| winning_cell(board, other)).or_else(
        || {
            [5, 1, 3, 7, 9, 2, 4, 6, 8]
                .into_iter()
                .find(|&cell| is_free(board, cell))
        },
    )
}

/// The `n` by `n` spiral as text, laid out as in step 2.4.
pub fn spiral(n: usize) -> String {
    // Repair: the array grows with `n`. The walls need two more rows and one
    // more column.
    let mut array = vec![vec![9; n + 1]; n + 2];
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
    // Repair: the columns grow with the largest number.
    let width = ((n * n).to_string().len() + 1).max(3);
    let mut text = String::new();
    for row in &array[1..=n] {
        for number in &row[..n] {
            text.push_str(&format!("{number:>width$}"));
        }
        text.push('\n');
    }
    text
}
