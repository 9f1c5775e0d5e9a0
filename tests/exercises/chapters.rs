//! The model answers, against known figures and plain references.

use arraycade::Counted;
use arraycade::boards::{cells, parse_grid, to_grid};
use arraycade::ch1::{self, Mark, Outcome};
use arraycade::ch2::{self, Spiral};
use arraycade::ch3::{self, Dice, Grid};
use arraycade::ch4::{self, Position, Tally};

use crate::support::positions;

pub fn the_game_has_its_known_size() {
    let all = positions();
    let finished = all.iter().filter(|board| ch1::outcome(board) != Outcome::Ongoing);
    assert_eq!((all.len(), finished.count()), (5478, 958));
    assert_eq!(ch4::tree(&ch1::init()), Tally { x_wins: 131_184, o_wins: 77_904, draws: 46_080 });
    let classes: std::collections::HashSet<_> = all.iter().map(ch4::canonical).collect();
    assert_eq!(classes.len(), 765);
}

/// Adds up `score` over the ends of all games, each weighted by `share` of its branch.
fn over_games(
    board: &ch1::Board,
    share: fn(f64) -> f64,
    score: &dyn Fn(&ch1::Board) -> bool,
) -> f64 {
    if ch1::outcome(board) != Outcome::Ongoing {
        return f64::from(score(board));
    }
    let moves = board.moves();
    moves.iter().map(|&cell| over_games(&board.after(cell), share, score)).sum::<f64>()
        * share(moves.len() as f64)
}

pub fn a_win_on_the_ninth_move_is_a_win() {
    let on_the_ninth =
        |board: &ch1::Board| board.moves().is_empty() && ch1::outcome(board) != Outcome::Draw;
    assert_eq!(over_games(&ch1::init(), |_| 1.0, &on_the_ninth), 81_792.0);
    let mut typed = "1\n2\n3\n4\n5\n6\n8\n7\n9\n".as_bytes();
    assert_eq!(ch1::duel(&mut typed, &mut Vec::new()).unwrap(), Outcome::Won(Mark::X));
}

pub fn random_play_ends_as_is_known() {
    let percent =
        |end| over_games(&ch1::init(), f64::recip, &|board| ch1::outcome(board) == end) * 100.0;
    let shares = [Outcome::Won(Mark::X), Outcome::Won(Mark::O), Outcome::Draw]
        .map(|end| format!("{:.1}", percent(end)));
    assert_eq!(shares, ["58.5", "28.8", "12.7"]);
}

pub fn autosele_passes_over_a_win_as_often_as_the_textbook() {
    let open: Vec<_> =
        positions().into_iter().filter(|board| ch1::outcome(board) == Outcome::Ongoing).collect();
    let passes_over = |board: &&ch1::Board| {
        let wins = ch4::threats(board, ch1::turn(board));
        !wins.is_empty() && !wins.contains(&ch1::autosele(board, ch1::turn(board)).unwrap())
    };
    assert_eq!((open.iter().filter(passes_over).count(), open.len()), (348, 4520));
}

pub fn the_three_ways_to_a_spiral_agree() {
    assert_eq!(ch2::print(&ch2::fill(3)), "  1  8  7\n  2  9  6\n  3  4  5\n");
    for (rows, cols) in cells(&ch3::initi_board(24, 24)).map(|(row, col)| (row + 1, col + 1)) {
        for clockwise in [false, true] {
            let spiral = Spiral { rows, cols, clockwise };
            let row = |row| (0..cols).map(|col| ch2::formula(spiral, row, col) as u32).collect();
            let matrix: ch2::Matrix = (0..rows).map(row).collect();
            assert_eq!(ch2::rectangle(spiral), matrix);
            assert!(rows != cols || clockwise || ch2::fill(rows) == matrix);
        }
    }
}

pub fn the_table_and_the_scan_agree_on_every_position() {
    for board in positions() {
        let by_table = [Mark::X, Mark::O].into_iter().find(|&mark| ch1::win(&board, mark));
        assert_eq!(ch3::winner(&to_grid(&board), 3), by_table, "{board:?}");
    }
}

/// Sorts the cells into rows, columns and diagonals, and searches each as text.
fn has_line(grid: &Grid, k: usize, mark: Mark) -> bool {
    let mut lines = std::collections::HashMap::<_, String>::new();
    for (row, col) in cells(grid) {
        for line in [(0, row), (1, col), (2, row + col), (3, 20 + row - col)] {
            lines.entry(line).or_default().push(if grid[(row, col)] == Some(mark) {
                '+'
            } else {
                '-'
            });
        }
    }
    lines.values().any(|line| line.contains(&"+".repeat(k)))
}

pub fn winner_agrees_with_a_plain_reference_on_every_shape() {
    let mut dice = Dice::new(1);
    let mut seen = [0; 2];
    for (rows, cols) in cells(&ch3::initi_board(18, 18)).map(|(row, col)| (row + 3, col + 3)) {
        for _ in 0..8 {
            let (k, percent) = (3 + dice.roll(rows.max(cols) - 2), 20 + dice.roll(80));
            let mark = [Mark::X, Mark::O][dice.roll(2)];
            let mut grid = ch3::initi_board(rows, cols);
            for cell in cells(&grid) {
                grid[cell] = if dice.roll(100) < percent {
                    Some(mark)
                } else {
                    [None, None, Some(mark.other())][dice.roll(3)]
                };
            }
            match ch3::winner(&grid, k) {
                Some(found) => assert!(has_line(&grid, k, found), "{k} on {grid:?}"),
                None => assert!(
                    !has_line(&grid, k, mark) && !has_line(&grid, k, mark.other()),
                    "{k} on {grid:?}"
                ),
            }
            seen[usize::from(ch3::winner(&grid, k).is_some())] += 1;
        }
        // A diagonal of each length from each corner wins for just the k that it reaches.
        for (flip_rows, flip_cols) in [(false, false), (false, true), (true, false), (true, true)] {
            let mut grid = ch3::initi_board(rows, cols);
            let length = 3 + dice.roll(rows.min(cols) - 2);
            for step in 0..length {
                grid[(
                    if flip_rows { rows - 1 - step } else { step },
                    if flip_cols { cols - 1 - step } else { step },
                )] = Some(Mark::O);
            }
            assert_eq!(
                [3, length, length + 1].map(|k| ch3::winner(&grid, k)),
                [Some(Mark::O), Some(Mark::O), None]
            );
        }
    }
    assert!(seen.iter().all(|&count| count > 500), "{seen:?}");
}

pub fn the_random_player_is_uniform() {
    let grid = parse_grid(".XO../XOX.O/..OX.").unwrap();
    let (free, mut dice) = (ch3::free_cells(&grid), Dice::new(2));
    let mut counts = vec![0.0; free.len()];
    for _ in 0..70_000 {
        let cell = ch3::computermove(&grid, &mut dice).unwrap();
        counts[free.iter().position(|&other| other == cell).unwrap()] += 1.0;
    }
    // With six degrees of freedom, chance passes 22.5 once in a thousand times.
    let chi_squared: f64 =
        counts.iter().map(|count: &f64| (count - 10_000.0).powi(2) / 10_000.0).sum();
    assert!(free.len() == 7 && chi_squared < 22.5, "{counts:?}");
}

pub fn a_seed_keeps_its_rolls() {
    // SplitMix64's first output from seed 0 is 0xe220a8397b1dcdaf.
    assert_eq!(Dice::new(0).roll(1 << 16), 0xcdaf);
}

pub fn the_searches_do_the_work_that_the_lessons_say() {
    let (pruned, remembered) = (Counted::new(ch1::init(), 0), Counted::new(ch1::init(), 0));
    assert_eq!(ch4::search(&pruned, -ch4::INFINITY, ch4::INFINITY), 0);
    assert_eq!(ch4::memo(&remembered, &mut Default::default()), 0);
    assert_eq!((pruned.visited(), remembered.expanded()), (20_866, 627));
}
