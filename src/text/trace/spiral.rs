//! The walker, the walls and each turn.

use crate::ch2::{self, Direction, Matrix};
use crate::ch5::Cell;
use crate::message::{Message, keys};
use crate::workings::steer;

/// A picture for each step of the sentinel walk.
pub fn spiral(n: usize) -> Vec<String> {
    let mut frame = ch2::walls(n);
    let mut at = (0, 0);
    let mut direction = Direction::Down;
    let mut pictures = vec![picture(&frame, at, direction, message!(trace_walker_starts))];
    for number in 1..=(n * n) as u32 {
        let before = direction;
        direction = steer(&frame, at.0, at.1, direction);
        let way = [keys::trace_down, keys::trace_right, keys::trace_up, keys::trace_left]
            [direction as usize];
        let caption = match before.step(at.0, at.1) {
            _ if direction == before => message!(trace_walker_goes_on { number, way }),
            ahead if is_wall(n, ahead) => message!(trace_walker_meets_wall { number, way }),
            (row, col) => {
                message!(trace_walker_meets_number { number, held: frame[row][col], way })
            }
        };
        at = direction.step(at.0, at.1);
        frame[at.0][at.1] = number;
        pictures.push(picture(&frame, at, direction, caption));
    }
    pictures
}

fn is_wall(n: usize, (row, col): Cell) -> bool {
    row == 0 || row > n || col == n
}

fn picture(frame: &Matrix, walker: Cell, direction: Direction, caption: Message) -> String {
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
