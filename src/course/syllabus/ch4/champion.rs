//! Step 4.7: tactics first, then seeded matches. No clock has a say, short of a hang.

use crate::ch4 as exercise;
use crate::course::syllabus::prelude::*;

const SIDE: usize = 11;
const K: usize = 5;
const GAMES: u64 = 20;

/// The sparring partners: a name, whether it builds lines, and the wins needed against it.
const PARTNERS: [(&str, bool, u64); 2] = [("blocker", false, 17), ("builder", true, 14)];

pub fn parts() -> Vec<Part> {
    let champion = probe!(|args| {
        let cell: Option<(usize, usize)> =
            exercise::champion(&args.grid()?, args.number(3..=20)?, args.mark()?);
        Ok(cell.into())
    });
    vec![
        Part::new("champion", &[Param::Grid, Param::K, Param::Mark], tactics, champion)
            .chooses()
            .rule(|args, yours| {
                let grid = args.grid()?;
                match urgent(&grid, args.number(3..=20)?, args.mark()?) {
                    cells if cells.is_empty() => any_free(yours, &grid),
                    cells => any_of(yours, &cells),
                }
            })
            .mistake("blocks_first", |case| {
                case.right()
                    || wins(case, case.mark().other()).iter().any(|&cell| case.says(Some(cell)))
            })
            .mistake("never_blocks", |case| {
                let must_block = wins(case, case.mark()).is_empty()
                    && !wins(case, case.mark().other()).is_empty();
                case.right() || (case.returned() && must_block)
            })
            .mistake("misses_diagonals", |case| {
                sees(case, |line, _| line[0].0 == line[1].0 || line[0].1 == line[1].1)
            })
            .mistake("not_every_place", |case| sees(case, |_, place| place == 0))
            .mistake("not_every_place", |case| sees(case, |line, place| place == line.len() - 1))
            .games(matches),
    ]
}

fn wins(case: &Case, mark: Mark) -> Vec<(usize, usize)> {
    winning_cells(&case.grid(), case.number(1), mark)
}

/// Whether the learner misses only wins and blocks whose line, and place in it, fail `is_seen`.
fn sees(case: &Case, is_seen: fn(&[(usize, usize)], usize) -> bool) -> bool {
    let (grid, k) = (case.grid(), case.number(1));
    let mark = if wins(case, case.mark()).is_empty() { case.mark().other() } else { case.mark() };
    let is_easy = |line: &Vec<_>| {
        let lacking = Vec::from_iter((0..k).filter(|&place| grid[line[place]] != Some(mark)));
        matches!(lacking[..], [place] if grid[line[place]].is_none() && is_seen(line, place))
    };
    case.right() || (any_free(case.yours(), &grid).is_ok() && !lines(&grid, k).iter().any(is_easy))
}

/// The cells that win at once, or else those that block a win.
fn urgent(grid: &Grid, k: usize, mark: Mark) -> Vec<(usize, usize)> {
    let wins = winning_cells(grid, k, mark);
    if wins.is_empty() { winning_cells(grid, k, mark.other()) } else { wins }
}

/// The ends of random games on several shapes, where wins and blocks are common.
fn tactics() -> Vec<String> {
    let mut cases = listed(&["XOX/XOO/OXX 3 O", ".../.../... 3 X"]);
    let mut dice = Dice::new(47);
    for (rows, cols, k, games) in
        [(3, 3, 3, 40), (3, 5, 3, 20), (5, 3, 4, 20), (6, 7, 4, 20), (9, 8, 5, 10), (12, 12, 6, 2)]
    {
        for _ in 0..games {
            let (mut grid, mut mark) = (ch3::initi_board(rows, cols), Mark::X);
            let mut game = Vec::new();
            while let (None, Some(cell)) =
                (ch3::winner(&grid, k), ch3::computermove(&grid, &mut dice))
            {
                game.push(format!("{} {k} {mark}", grid_text(&grid)));
                (grid[cell], mark) = (Some(mark), mark.other());
            }
            cases.extend(game.into_iter().rev().take(3).rev());
        }
    }
    cases
}

fn matches(ask: Ask) -> Option<Defeat> {
    for (partner, builds, needed) in PARTNERS {
        let mut misses = Vec::new();
        for seed in 0..GAMES {
            misses.extend(play(ask, builds, seed)?);
        }
        let wins = GAMES - misses.len() as u64;
        let shortest = misses.into_iter().min_by_key(|case| case.args.matches(['X', 'O']).count());
        if let Some(mut case) = shortest.filter(|_| wins < needed) {
            case.expected = Some(record!(better_game).into());
            let summary = record!(too_few_wins { wins, games: GAMES, partner, needed });
            return Some(Defeat { case, summary, cause: None });
        }
    }
    None
}

/// One game from a random opening. Unless the learner wins it, returns their last move.
fn play(ask: Ask, builds: bool, seed: u64) -> Option<Option<Case>> {
    let mut dice = Dice::new(seed);
    let mut grid = ch3::initi_board(SIDE, SIDE);
    grid[(3 + dice.roll(2), 3 + dice.roll(5))] = Some(Mark::X);
    grid[(5 + dice.roll(3), 3 + dice.roll(5))] = Some(Mark::O);
    let learner = [Mark::X, Mark::O][seed as usize % 2];
    let (mut mark, mut last) = (Mark::X, None);
    while ch3::winner(&grid, K).is_none() && !ch3::judge_draw(&grid) {
        let cell = if mark == learner {
            let case = last.insert(ask(format!("{} {K} {mark}", grid_text(&grid)))?);
            let numbers = case.yours().chosen_cell();
            (numbers[0], numbers[1])
        } else {
            partner(&grid, mark, builds, &mut dice)
        };
        (grid[cell], mark) = (Some(mark), mark.other());
    }
    Some(last.filter(|_| ch3::winner(&grid, K) != Some(learner)))
}

/// Both partners win and block at once. Otherwise the blocker plays anywhere next to a mark, and
/// the builder adds to one of its fullest live lines.
fn partner(grid: &Grid, mark: Mark, builds: bool, dice: &mut Dice) -> (usize, usize) {
    let mut choices = urgent(grid, K, mark);
    if choices.is_empty() {
        let count = |line: &[(usize, usize)], mark| {
            line.iter().filter(|&&cell| grid[cell] == Some(mark)).count()
        };
        let worth = |line: &Vec<_>| match builds {
            true if count(line, mark.other()) == 0 => 1 + count(line, mark),
            true => 0,
            false => count(line, mark) + count(line, mark.other()),
        };
        let mut lines = lines(grid, if builds { K } else { 2 });
        lines.retain(|line| line.iter().any(|&cell| grid[cell].is_none()));
        let best = lines.iter().map(worth).max();
        lines.retain(|line| Some(worth(line)) == best);
        choices = lines.concat().into_iter().filter(|&cell| grid[cell].is_none()).collect();
    }
    choices[dice.roll(choices.len())]
}
