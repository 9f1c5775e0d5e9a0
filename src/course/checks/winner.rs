//! Step 3.6.

use super::prelude::*;
use crate::ch3 as exercise;

pub fn parts() -> Vec<Part> {
    let winner = probe!(|args| {
        let mark: Option<Mark> = exercise::winner(&args.grid()?, args.number(1..=20)?);
        Ok(format!("{mark:?}"))
    });
    vec![
        Part::new("winner", "GRID K", cases, winner)
            .mistake(
                "A subtraction underflows, as a step to the left of column 0 does. Use \
                 `checked_add_signed`, or test first.",
                |case| case.right() || case.underflowed(),
            )
            .mistake(SWAPPED, |case| {
                // Swapped bounds either run off the grid, or see only the square at its top left.
                let grid = case.grid();
                let side = grid.rows().min(grid.cols());
                let mut square = ch3::initi_board(side, side);
                cells(&square).for_each(|cell| square[cell] = grid[cell]);
                let ran_off = grid.rows() != grid.cols() && case.panicked("out of bounds");
                ran_off || case.says(ch3::winner(&square, case.number(1)))
            })
            .mistake("You look for three in a row whatever `k` is.", |case| {
                let three = [Mark::X, Mark::O].map(|mark| has_line(&case.grid(), 3, mark));
                three == [true, true] || case.answers(&format!("{} 3", case.word(0)))
            })
            .mistake("You never find the diagonal that runs down to the left.", |case| {
                let (grid, k) = (case.grid(), case.number(1));
                let others: Vec<_> =
                    lines(&grid, k).into_iter().filter(|line| line[1].1 >= line[0].1).collect();
                case.says(
                    [Mark::X, Mark::O]
                        .into_iter()
                        .find(|&mark| others.iter().any(|line| holds(&grid, line, mark))),
                )
            })
            .mistake(
                "You count marks in a line even when they are not adjacent. A free cell or \
                 another mark starts the count again.",
                |case| {
                    let (grid, k) = (case.grid(), case.number(1));
                    let gapped = |mark| {
                        let mut longer = (k + 1..=grid.rows().max(grid.cols()))
                            .flat_map(|length| lines(&grid, length));
                        case.says(Some(mark))
                            && longer.any(|line| {
                                line.iter().filter(|&&cell| grid[cell] == Some(mark)).count() >= k
                            })
                    };
                    case.right() || gapped(Mark::X) || gapped(Mark::O)
                },
            ),
    ]
}

fn holds(grid: &Grid, line: &[(usize, usize)], mark: Mark) -> bool {
    line.iter().all(|&cell| grid[cell] == Some(mark))
}

fn has_line(grid: &Grid, k: usize, mark: Mark) -> bool {
    lines(grid, k).iter().any(|line| holds(grid, line, mark))
}

fn cases() -> Vec<String> {
    let mut cases: Vec<String> = boards().iter().map(|board| format!("{board} 3")).collect();
    let mut dice = Dice::new(36);
    let shapes = grid_sizes(3, 6);
    for (rows, cols) in shapes.chain([(3, 20), (20, 3), (9, 11)]) {
        let empty = ch3::initi_board(rows, cols);
        for k in 3..=rows.max(cols).min(6) {
            let mut add = |grid: &Grid| cases.push(format!("{} {k}", grid_text(grid)));
            // Every line of k and of k + 1 cells: whole, and then with one cell changed.
            for line in [lines(&empty, k), lines(&empty, k + 1)].concat() {
                let (mut grid, mark) = (empty.clone(), [Mark::X, Mark::O][dice.roll(2)]);
                line.iter().for_each(|&cell| grid[cell] = Some(mark));
                add(&grid);
                grid[line[dice.roll(line.len())]] = [None, Some(mark.other())][dice.roll(2)];
                add(&grid);
            }
            for percent in 40..80 {
                let grid = scatter((rows, cols), percent, &mut dice);
                if !(has_line(&grid, k, Mark::X) && has_line(&grid, k, Mark::O)) {
                    add(&grid);
                }
            }
        }
    }
    let mut largest = ch3::initi_board(20, 20);
    (0..20).for_each(|row| largest[(row, 19 - row)] = Some(Mark::O));
    cases.push(format!("{} 20", grid_text(&largest)));
    largest[(19, 0)] = None;
    cases.push(format!("{} 20", grid_text(&largest)));
    cases
}
