use arraycade::ch1::Mark;
use arraycade::ch3::{Grid, initi_board};
use arraycade::ch4::champion;

fn numbers(text: &str) -> Vec<usize> {
    text.split(',').map(|number| number.parse().unwrap_or(999)).collect()
}

fn cell(grid: &Grid, text: &str) -> Option<(usize, usize)> {
    match numbers(text)[..] {
        [x, y] if x < grid.cols() && y < grid.rows() => Some((y, x)),
        _ => None,
    }
}

fn play(grid: &mut Grid, before: &Grid) {
    println!("MESSAGE thinking");
    match champion(grid, 5, Mark::X) {
        Some((y, x)) => {
            grid[(y, x)] = Some(Mark::X);
            print!("{x},{y}\r\n");
        }
        None => {
            *grid = before.clone();
            println!("ERROR")
        }
    }
}

fn main() {
    let mut grid = initi_board(0, 0);
    let mut before = grid.clone();
    let mut in_board = false;
    for line in std::io::stdin().lines() {
        let line = line.unwrap();
        eprintln!("got {line}");
        let words: Vec<&str> = line.split_whitespace().collect();
        if !in_board {
            before = grid.clone();
        }
        match words[..] {
            [] | ["INFO", ..] => {}
            ["END"] => return,
            ["ABOUT"] => println!("name=\"plain\", version=\"2\", country=\"none\""),
            [verb @ ("START" | "RECTSTART"), size] => {
                let sides = numbers(size);
                if sides.len() == 1 + (verb == "RECTSTART") as usize
                    && sides.iter().all(|side| (5..21).contains(side))
                {
                    grid = initi_board(sides[sides.len() - 1], sides[0]);
                    println!("OK");
                } else {
                    println!("ERROR bad size");
                }
            }
            ["RESTART"] => {
                grid = initi_board(grid.rows(), grid.cols());
                println!("OK");
            }
            ["BOARD"] => (grid, in_board) = (initi_board(grid.rows(), grid.cols()), true),
            ["BEGIN" | "DONE"] => {
                in_board = false;
                play(&mut grid, &before);
            }
            [_] if in_board && grid.rows() == 0 => {}
            [stone] if in_board => {
                let stone = numbers(stone);
                grid[(stone[1], stone[0])] = Some([Mark::X, Mark::O][stone[2] - 1]);
            }
            [verb @ ("TURN" | "TAKEBACK"), text] => match cell(&grid, text) {
                Some(cell) if verb == "TURN" && grid[cell].is_none() => {
                    grid[cell] = Some(Mark::O);
                    play(&mut grid, &before);
                }
                Some(cell) if verb == "TAKEBACK" && grid[cell].is_some() => {
                    grid[cell] = None;
                    println!("OK");
                }
                _ => println!("ERROR bad cell"),
            },
            _ => println!("UNKNOWN"),
        }
    }
}
