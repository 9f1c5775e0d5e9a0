//! Step 5.8. The probes own the matchboxes too, and so can see what a player does to them.

use super::games::is_right_but_for;
use crate::ch5 as exercise;
use crate::course::syllabus::prelude::*;

const RESULTS: [&str; 4] = ["won", "lost", "drawn", "ongoing"];

pub fn parts() -> Vec<Part> {
    let new = probe!(|args| {
        let boxes = Rc::new(RefCell::new(ch5::Matchboxes::new()));
        let player = exercise::Menace::new(args.mark()?, &boxes);
        let during = Rc::strong_count(&boxes);
        drop(player);
        Ok(record!(owners { during, after: Rc::strong_count(&boxes) }).into())
    });
    let choose = probe!(|args| {
        let (board, mut dice) = (args.board()?, Dice::new(args.seed()?));
        let boxes = Rc::new(RefCell::new(ch5::Matchboxes::new()));
        let mut player = exercise::Menace::new(ch1::turn(&board), &boxes);
        // The player must see what another owner changes.
        if let Some(&cell) = Position::moves(&board).last() {
            boxes.borrow_mut().reward(&board, cell, 9);
        }
        let cell: Option<usize> = player.choose(&board, &mut dice);
        Ok(record!(picked { cell, roll: dice.roll(1_000_000) }).into())
    });
    let learn = probe!(|args| {
        let (mark, result, mut dice) = (args.mark()?, args.word(), Dice::new(args.seed()?));
        let result = match result {
            "won" => Outcome::Won(mark),
            "lost" => Outcome::Won(mark.other()),
            "drawn" => Outcome::Draw,
            _ => Outcome::Ongoing,
        };
        let boxes = Rc::new(RefCell::new(ch5::Matchboxes::new()));
        let mut player = exercise::Menace::new(mark, &boxes);
        let (mut board, mut choices) = (ch1::init(), Vec::new());
        for cell in [5, 1, 9, 3, 2, 8] {
            if ch1::turn(&board) == mark {
                choices.extend(player.choose(&board, &mut dice).map(|chosen| (board, chosen)));
            }
            board = Position::after(&board, cell);
        }
        let changes = || {
            let beads = |boxes: &ch5::Matchboxes, (board, cell): (Board, usize)| {
                i64::from(boxes.beads(&board)[cell - 1])
            };
            let change = |&choice: &(Board, usize)| {
                beads(&boxes.borrow(), choice) - beads(&ch5::Matchboxes::new(), choice)
            };
            Vec::from_iter(choices.iter().map(change))
        };
        player.learn(result);
        let first = changes();
        player.learn(Outcome::Draw);
        Ok(record!(learned { again: changes() != first, changes: first }).into())
    });
    let practise = probe!(|args| {
        let (games, seed) = (args.number(1..=1000)?, args.seed()?);
        let (boxes, mut dice) = (Rc::new(RefCell::new(ch5::Matchboxes::new())), Dice::new(seed));
        let mut result = Outcome::Ongoing;
        for _ in 0..games {
            result = exercise::practise(&boxes, &mut dice);
        }
        let beads = |board: &Board| boxes.borrow().beads(board).iter().sum::<u32>();
        let x = beads(&ch1::init());
        let o: u32 = (1..=9).map(|cell| beads(&Position::after(&ch1::init(), cell))).sum();
        let (same, owners) =
            (*boxes.borrow() == boxes_after(games, seed), Rc::strong_count(&boxes));
        Ok(record!(practised { result, x, o, same, owners }).into())
    });
    vec![
        Part::new("new", &[Param::Mark], || listed(&["X", "O"]), new)
            .needs(&["struct Menace"])
            .mistake("copies_the_boxes", |case| case.yours()["during"] == 1.into())
            .mistake("never_dropped", |case| case.yours()["after"].number() > Some(1)),
        Part::new("choose", &[Param::Board, Param::Seed], seeded_boards, choose)
            .mistake("borrows_twice", borrows_twice)
            .mistake("full_board", |case| case.right() || case.expected()["cell"].is("None"))
            .mistake("other_rolls", |case| {
                case.right() || (case.returned() && case.yours()["roll"] != case.expected()["roll"])
            })
            .mistake("other_boxes", |case| is_right_but_for(case, &["cell"])),
        Part::new("learn", &[Param::Mark, Param::Choice(&RESULTS), Param::Seed], results, learn)
            .mistake("borrows_twice", borrows_twice)
            .mistake("does_not_forget", |case| is_right_but_for(case, &["again"]))
            .mistake("learns_nothing", |case| {
                case.returned()
                    && case.yours()["changes"].numbers().iter().all(|&change| change == 0)
            })
            .mistake("always_x", |case| case.right() || (case.returned() && case.mark() == Mark::O))
            .mistake("wrong_rewards", |case| {
                let changes = case.yours()["changes"].numbers();
                case.returned() && changes.iter().all(|&change| change == changes[0])
            })
            .mistake("not_every_choice", |case| {
                case.right() || case.yours()["changes"].numbers().contains(&0)
            }),
        Part::new("practise", &[Param::Number("games", 1), Param::Seed], matches, practise)
            .mistake("borrows_twice", borrows_twice)
            .mistake("one_side_learns", |case| {
                let is_right = |side| case.yours()[side] == case.expected()[side];
                case.number(0) > 1 || (is_right("result") && !(is_right("x") && is_right("o")))
            })
            .mistake("sides_mixed_up", |case| {
                let is_right = |field| case.yours()[field] == case.expected()[field];
                let is_draw = case.expected()["result"].is("Draw");
                case.number(0) > 1 || (is_right("result") && case.right() == is_draw)
            }),
    ]
}

fn borrows_twice(case: &Case) -> bool {
    case.right() || case.panicked("already borrowed") || case.panicked("already mutably borrowed")
}

fn seeded_boards() -> Vec<String> {
    let boards = positions().filter(|board| is_ongoing(board) || board.moves().is_empty());
    listed(boards.zip(1..).map(|(board, seed)| format!("{} {seed}", board_text(board))))
}

fn results() -> Vec<String> {
    let games = combined(&["X", "O"], " ", &RESULTS);
    let mut cases = Vec::new();
    for seed in up_to(5) {
        cases.extend(combined(&games, " ", &[seed]));
    }
    cases
}

fn matches() -> Vec<String> {
    [combined(&["1"], " ", &up_to(200)), listed(&["2 1", "10 1", "1000 1"])].concat()
}
