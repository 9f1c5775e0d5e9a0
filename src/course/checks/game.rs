//! Step 3.7.

use super::prelude::*;
use crate::ch3 as exercise;
use crate::notation::to_grid;

pub fn parts() -> Vec<Part> {
    let judge_draw = probe!(|args| {
        let full: bool = exercise::judge_draw(&args.grid()?);
        Ok(full.to_string())
    });
    let choose = probe!(|args| {
        let grid = args.grid()?;
        let mut computer = exercise::Random { dice: Dice::new(args.seed()?) };
        let moves: Vec<_> = (0..3).map(|_| Opponent::choose(&mut computer, &grid)).collect();
        Ok(format!("three times: {moves:?}"))
    });
    let play = probe!(|args| {
        let name = args.word();
        let phrases = ["1 to play, 0 to quit", "you win", "the computer wins", "it is a draw"];
        Ok(converse(args, &phrases, &mut |input, output| {
            match name {
                "first" => exercise::play(input, output, &mut Corner::First)?,
                "last" => exercise::play(input, output, &mut Corner::Last)?,
                _ => exercise::play(input, output, &mut ch3::Random { dice: Dice::new(37) })?,
            }
            Ok(Box::new(()))
        }))
    });
    vec![
        Part::new("judge_draw", "GRID", grids, judge_draw).mistake(
            "You also look for a winner. `judge_draw` says only whether the grid is full.",
            |case| {
                case.says(ch3::judge_draw(&case.grid()) && ch3::winner(&case.grid(), 3).is_none())
            },
        ),
        Part::new(
            "choose",
            "GRID SEED",
            || listed(&["XOX/XOO/OXX 1", "XOX/XOO/OX. 1", ".../.X./... 2", "...../...../..... 3"]),
            choose,
        )
        .needs(&["struct Random", "impl Opponent"])
        .mistake(
            "You repeat one move, as the tutorial does. Lend `computermove` your own \
                 dice, with `&mut self.dice`.",
            |case| {
                let first =
                    case.yours().split_once('[').and_then(|(_, moves)| moves.split_once("))"));
                case.right()
                    || first.is_some_and(|(cell, _)| case.yours().matches(cell).count() == 3)
            },
        ),
        Part::new("play", "random|first|last INPUT...", scripts, play)
            .glossary(&[
                ("random", "a computer that plays at random"),
                ("first", "a computer that takes the first free cell"),
                ("last", "a computer that takes the last free cell"),
            ])
            .mistake(READS_PAST_THE_END, reads_past_the_end)
            .mistake(PRINTS_TO_THE_SCREEN, prints_to_the_screen)
            .mistake(SAYS_TOO_MUCH, says_too_much)
            .mistake(ANNOUNCES_EARLY, announces_early)
            .mistake(
                "You stop after one game, as the tutorial does. Go back to the menu.",
                |case| {
                    let game_ended = case.expected().matches("1 to play").count()
                        > case.yours().matches("1 to play").count();
                    let until_return = case.yours().split("returns").next().unwrap_or_default();
                    case.right()
                        || (game_ended
                            && case.yours().contains("prints")
                            && case.expected().starts_with(until_return))
                },
            )
            .mistake(
                "A win that fills the grid is called a draw. Ask `winner` before \
                 `judge_draw`.",
                |case| {
                    case.yours().replace("it is a draw", "you win")
                        == case.expected().replace("it is a draw", "you win")
                        && (case.right() || case.yours().contains("draw"))
                },
            ),
    ]
}

fn grids() -> Vec<String> {
    let mut grids = boards();
    let mut dice = Dice::new(37);
    for size in grid_sizes(3, 6) {
        let full = scatter(size, 100, &mut dice);
        grids.push(grid_text(&full));
        for cell in cells(&full) {
            let mut nearly = full.clone();
            nearly[cell] = None;
            grids.push(grid_text(&nearly));
        }
    }
    grids
}

fn scripts() -> Vec<String> {
    let mut scripts = listed(&[
        "first eof",
        "first 0",
        "first 0 1",
        "first 1",
        "first 7 1 2,2",
        "first 1 2,2 2,2 1,1 4,4 a 3,3",
    ]);
    for (name, last) in [("first", false), ("last", true)] {
        let computer = |board: &Board| {
            let mut corner = if last { Corner::Last } else { Corner::First };
            let (row, col) = corner.choose(&to_grid(board)).expect("a free cell");
            row * 3 + col + 1
        };
        let typed = |game: &Vec<usize>| -> String {
            game.iter()
                .map(|&cell| ch1::row_col(cell))
                .map(|(row, col)| format!(" {row},{col}"))
                .collect()
        };
        let games: Vec<String> =
            typed_games(Some((Mark::O, &computer))).iter().map(typed).collect();
        scripts.extend(games.iter().map(|game| format!("{name} 1{game} 0")));
        scripts
            .extend(games.chunks_exact(9).map(|some| format!("{name} 1{} 1{}", some[0], some[8])));
    }
    scripts
}
