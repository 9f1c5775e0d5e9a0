//! The commands that run chapter 5: `moves`, `redo`, `best`, `train` and the strategy `menace`.

use arraycade::ch1::Mark;
use arraycade::ch3::{Dice, free_cells};
use arraycade::ch5;
use arraycade::play::training::{TEST_GAMES, train};
use arraycade::play::{Game, Shape};

use crate::support::{merged, output, program, snapshot};

#[test]
fn any_walk_of_moves_undos_and_redos_agrees_with_a_list_of_positions() {
    let mut dice = Dice::new(5);
    for shape in [Shape::CLASSIC, Shape::new(4, 6, None).unwrap()] {
        let mut game = Game::new(shape);
        let (mut positions, mut now) = (vec![game.grid().clone()], 0);
        for _ in 0..2000 {
            match dice.roll(10) {
                0..4 if !game.is_over() => {
                    let free = free_cells(game.grid());
                    game.play(free[dice.roll(free.len())]).unwrap();
                    now += 1;
                    positions.splice(now.., [game.grid().clone()]);
                }
                0..7 => {
                    assert_eq!(game.undo(), now > 0);
                    now = now.saturating_sub(1);
                }
                7..9 => {
                    assert_eq!(game.history.redo().is_some(), now + 1 < positions.len());
                    now = (now + 1).min(positions.len() - 1);
                }
                _ => {
                    game.history.redo_all();
                    now = positions.len() - 1;
                }
            }
            assert_eq!(game.grid(), &positions[now]);
            assert_eq!(Vec::from_iter(ch5::replay(game.record())), positions[..=now]);
        }
    }
}

#[test]
fn redo_brings_back_the_computers_answer_too() {
    let position = |script: &str| output(script).lines().last().unwrap().to_string();
    let played = "new vs random\n5\nai textbook\n";
    let (all, first) = (format!("{played}position\n"), format!("{played}undo\nposition\n"));
    assert_eq!(position(&format!("{played}undo\nundo\nredo\nposition\n")), position(&first));
    assert_eq!(position(&format!("{played}undo\nundo\nredo all\nposition\n")), position(&all));
}

#[test]
fn the_screens_of_a_history() {
    let script = "moves\nmoves all\nredo\n5\n1\nundo\nmoves\n2\nredo\nmoves all\nmoves what\n\
                  best\nbest nim 1 1\nbest nim 0\nbest nim\nbest nim 13\nbest nim 1 1 1 1\n\
                  train 0\ntrace ai menace\naudit menace\nnew 4x12\nbest\nai menace\n";
    snapshot("history", &merged(program(), script));
    let long = output(&format!("new 12x12 12\n{}moves\n", "ai random\n".repeat(11)));
    snapshot("moves_in_columns", long.rsplit("to move\n").next().unwrap());
}

#[test]
fn menace_learns() {
    let stages = train(30_000, &mut Dice::new(8), &|_| false).unwrap();
    let lost = |stage: usize| stages[stage].results[2] * 100 / TEST_GAMES;
    assert!(lost(0) > 38 && lost(3) < 30 && lost(10) < 20, "{:?}", [0, 3, 10].map(lost));
    assert!(train(5000, &mut Dice::new(8), &|done| done > 2000).is_none());

    let practised = train(3, &mut Dice::new(8), &|_| false).unwrap();
    assert_eq!(Vec::from_iter(practised.iter().map(|stage| stage.practised)), [0, 1, 2, 3]);

    let score = output("arena menace random 300\n");
    let numbers = score.lines().last().unwrap().split(' ').flat_map(str::parse::<usize>);
    assert!(matches!(Vec::from_iter(numbers)[..], [200..=300, _, 0..50]), "{score}");
}

#[test]
fn a_cell_is_picked_as_often_as_its_beads_say_and_keeps_its_last_one() {
    let (mut boxes, mut board) = (ch5::Matchboxes::new(), [Some(Mark::X); 9]);
    let mut dice = Dice::new(9);
    assert_eq!(boxes.pick(&board, &mut dice), None);
    (board[0], board[4], board[8]) = (None, None, None);
    boxes.reward(&board, 1, -100);
    boxes.reward(&board, 9, 1);
    assert_eq!(boxes.beads(&board), [1, 0, 0, 0, 4, 0, 0, 0, 5]);

    let mut picks = [0_u32; 9];
    (0..10_000).for_each(|_| picks[boxes.pick(&board, &mut dice).unwrap() - 1] += 1);
    assert_eq!(picks.map(|count| (count + 500) / 1000), boxes.beads(&board));
}
