//! Step 3.7.

use super::player::lacks_only;
use crate::boards::to_grid;
use crate::ch3 as exercise;
use crate::course::syllabus::prelude::*;

const MENU: &str = "1 to play, 0 to quit";

pub fn parts() -> Vec<Part> {
    let judge_draw = probe!(|args| {
        let full: bool = exercise::judge_draw(&args.grid()?);
        Ok(full.into())
    });
    let choose = probe!(|args| {
        let grid = args.grid()?;
        let mut computer = exercise::Random { dice: Dice::new(args.seed()?) };
        let moves: Vec<_> = (0..3).map(|_| Opponent::choose(&mut computer, &grid)).collect();
        Ok(record!(three_times { moves }).into())
    });
    let play = probe!(|args| {
        let name = args.word();
        let phrases = ["1 to play, 0 to quit", "you win", "the computer wins", "it is a draw"];
        Ok(Value::Dialogue(converse(args, &phrases, &mut |input, output| {
            exercise::play(input, output, &mut Computer::named(name))?;
            Ok(Value::Unit)
        })))
    });
    let seeded =
        || listed(&["XOX/XOO/OXX 1", "XOX/XOO/OX. 1", ".../.X./... 2", "...../...../..... 3"]);
    vec![
        Part::new("judge_draw", &[Param::Grid], grids, judge_draw).mistake("looks_for_a_winner", |case| {
            case.says(ch3::judge_draw(&case.grid()) && ch3::winner(&case.grid(), 3).is_none())
        }),
        Part::new("choose", &[Param::Grid, Param::Seed], seeded, choose)
            .needs(&["struct Random", "impl Opponent"])
            .mistake("repeats_one_move", |case| {
                case.right()
                    || matches!(case.yours()["moves"].items(), [a, b, c] if a.is("Some") && a == b && b == c)
            }),
        Part::new("play", &[Param::Choice(&["random", "first", "last"]), Param::Script], scripts, play)
            .mistake("reads_past_the_end", reads_past_the_end)
            .mistake("prints_to_the_screen", prints_to_the_screen)
            .mistake("menu_after_the_end", menu_after_the_end)
            .mistake("says_too_much", says_too_much)
            .mistake("announces_early", announces_early)
            .mistake("stops_after_one_game", |case| {
                let [shown @ .., Event::Returns(_), Event::Unread(_)] = case.yours().events() else {
                    return false;
                };
                case.right()
                    || (shown.iter().any(|event| matches!(event, Event::Prints(_)))
                        && case.expected().events().starts_with(&[shown, &[Event::Says(MENU.into())]].concat()))
            })
            .mistake("draw_before_win", |case| {
                differs_only_by(case, "it is a draw", "you win")
                    && (case.right() || times_said(case.yours(), "it is a draw") > 0)
            })
            .mistake("wrong_winner", |case| differs_only_by(case, "you win", "the computer wins"))
            .mistake("leaves_out_a_board", |case| lacks_only(case, |event| matches!(event, Event::Prints(_))))
            .mistake("leaves_out_the_result", |case| lacks_only(case, is_result))
            .mistake("draws_letters", |case| {
                let redraw = |event: &Event| match event {
                    Event::Prints(rows) => Event::Prints(rows.replace('#', "X").replace('*', "O")),
                    _ => event.clone(),
                };
                case.yours().events() == Vec::from_iter(case.expected().events().iter().map(redraw))
            })
            .mistake("misses_the_end", |case| {
                let mut pairs = case.yours().events().iter().zip(case.expected().events());
                let first = pairs.find(|(yours, due)| yours != due);
                case.right() || first.is_some_and(|(yours, due)| is_result(due) && !is_result(yours))
            })
            .mistake("second_game_differs", |case| {
                let due = case.expected().events();
                let ends = Vec::from_iter((0..due.len()).filter(|&at| is_result(&due[at])));
                case.right() || (ends.len() == 2 && case.yours().events().starts_with(&due[..ends[0] + 2]))
            }),
    ]
}

fn is_result(event: &Event) -> bool {
    matches!(event, Event::Says(phrase) if phrase != MENU)
}

/// Whether the only fault is one more menu, after the input has ended in the middle of a game.
fn menu_after_the_end(case: &Case) -> bool {
    let due = case.expected().events();
    let [shown @ .., _, Event::Unread(0)] = due else { return case.right() };
    let is_in_a_game = case.args.ends_with(" 1") || matches!(shown, [.., Event::Prints(_)]);
    let with_menu = [shown, &[Event::Says(MENU.into())], &due[shown.len()..]].concat();
    case.right() || (is_in_a_game && case.yours().events() == with_menu)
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
    for name in ["first", "last"] {
        let computer = |board: &Board| {
            let (row, col) = Computer::named(name).choose(&to_grid(board)).expect("a free cell");
            row * 3 + col + 1
        };
        let typed = |game: &Vec<usize>| {
            let spots = game.iter().map(|&cell| ch1::row_col(cell));
            join(spots.map(|(row, col)| format!("{row},{col}")), " ")
        };
        let games = listed(typed_games(Some((Mark::O, &computer))).iter().map(typed));
        for game in &games {
            scripts.push(format!("{name} 1 {game} 0"));
        }
        for some in games.chunks_exact(9) {
            scripts.push(format!("{name} 1 {} 1 {}", some[0], some[8]));
        }
    }
    scripts
}
