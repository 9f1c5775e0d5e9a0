//! Step 3.6.

use crate::ch3 as exercise;
use crate::course::syllabus::prelude::*;

pub fn parts() -> Vec<Part> {
    let winner = probe!(|args| {
        let mark: Option<Mark> = exercise::winner(&args.grid()?, args.number(1..=20)?);
        Ok(mark.into())
    });
    vec![
        Part::new("winner", &[Param::Grid, Param::K], cases, winner)
            .mistake("steps_off_the_left", |case| case.right() || case.underflowed())
            .mistake("swapped", |case| {
                // Swapped bounds either run off the grid, or see only the square at its top left.
                let grid = case.grid();
                let side = grid.rows().min(grid.cols());
                let square = grid_of(side, side, |cell| grid[cell]);
                let ran_off = grid.rows() != grid.cols() && case.panicked("out of bounds");
                ran_off || case.says(ch3::winner(&square, case.number(1)))
            })
            .mistake("always_three", |case| {
                let three = [Mark::X, Mark::O].map(|mark| has_line(&case.grid(), 3, mark));
                three == [true, true] || case.answers(&format!("{} 3", case.word(0)))
            })
            .mistake("no_rising_diagonal", |case| misses(case, &|line| line[1].1 < line[0].1))
            .mistake("no_falling_diagonal", |case| {
                misses(case, &|line| line[1] == (line[0].0 + 1, line[0].1 + 1))
            })
            .mistake("no_diagonals", |case| {
                misses(case, &|line| line[1].0 != line[0].0 && line[1].1 != line[0].1)
            })
            .mistake("no_rows", |case| misses(case, &|line| line[1].0 == line[0].0))
            .mistake("no_columns", |case| misses(case, &|line| line[1].1 == line[0].1))
            .mistake("wraps_over_the_edge", |case| {
                let (grid, k) = (case.grid(), case.number(1));
                let marks = Vec::from_iter(cells(&grid).map(|cell| grid[cell]));
                let is_run = |run: &[Option<Mark>]| {
                    run.iter().all(|&mark| mark.is_some() && case.says(mark))
                };
                case.right() || marks.windows(k).any(is_run)
            })
            .mistake("misses_longer_lines", |case| {
                let is_long = |&mark: &Mark| has_line(&case.grid(), case.number(1) + 1, mark);
                case.right() || (case.says(None::<Mark>) && [Mark::X, Mark::O].iter().any(is_long))
            })
            .condition("line_meets_the_first_column", |case| meets(case, |_, (_, col)| col == 0))
            .condition("line_meets_the_last_row", |case| {
                meets(case, |grid, (row, _)| row + 1 == grid.rows())
            })
            .condition("line_meets_the_last_column", |case| {
                meets(case, |grid, (_, col)| col + 1 == grid.cols())
            })
            .condition("line_meets_a_far_edge", |case| {
                meets(case, |grid, (row, col)| row + 1 == grid.rows() || col + 1 == grid.cols())
            })
            .mistake("counts_over_gaps", |case| {
                let (grid, k) = (case.grid(), case.number(1));
                let lengths = k + 1..=grid.rows().max(grid.cols());
                let gapped = |mark| {
                    let mut longer = lengths.clone().flat_map(|length| lines(&grid, length));
                    let held = |line: Vec<_>| {
                        line.iter().filter(|&&cell| grid[cell] == Some(mark)).count()
                    };
                    case.says(Some(mark)) && longer.any(|line| held(line) >= k)
                };
                case.right() || gapped(Mark::X) || gapped(Mark::O)
            })
            .mistake("mixes_the_marks", |case| {
                let grid = case.grid();
                let is_mixed = |line: &Vec<_>| {
                    line.iter().all(|&cell| grid[cell].is_some())
                        && line.iter().any(|&cell| grid[cell] != grid[line[0]])
                };
                case.right()
                    || (case.yours().is("Some")
                        && lines(&grid, case.number(1)).iter().any(is_mixed))
            })
            .mistake("only_the_first_mark", |case| {
                let grid = case.grid();
                let first = cells(&grid).find(|&cell| grid[cell].is_some());
                misses(case, &|line| Some(line[0]) != first)
            })
            .mistake("zero_is_outside", |case| {
                misses(case, &|line| line.iter().any(|&(row, col)| row == 0 || col == 0))
            }),
    ]
}

/// Whether there is a winning line with a cell that `is_there`.
fn meets(case: &Case, is_there: fn(&Grid, (usize, usize)) -> bool) -> bool {
    let grid = case.grid();
    let wins = |line: &[_]| grid[line[0]].is_some_and(|mark| holds(&grid, line, mark));
    let all = if case.expected().is("Some") { lines(&grid, case.number(1)) } else { Vec::new() };
    all.iter().any(|line| wins(line) && line.iter().any(|&cell| is_there(&grid, cell)))
}

/// Whether the answer is that of a scan which misses some lines.
fn misses(case: &Case, is_missed: &dyn Fn(&[ch5::Cell]) -> bool) -> bool {
    let grid = case.grid();
    let all = lines(&grid, case.number(1));
    let has = |&mark: &Mark| all.iter().any(|line| holds(&grid, line, mark) && !is_missed(line));
    case.says([Mark::X, Mark::O].into_iter().find(has))
}

fn holds(grid: &Grid, line: &[(usize, usize)], mark: Mark) -> bool {
    line.iter().all(|&cell| grid[cell] == Some(mark))
}

fn has_line(grid: &Grid, k: usize, mark: Mark) -> bool {
    lines(grid, k).iter().any(|line| holds(grid, line, mark))
}

fn cases() -> Vec<String> {
    let mut cases = combined(&boards(), " ", &["3"]);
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
