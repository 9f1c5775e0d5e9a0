//! Step 5.7. Nim is judged by Bouton's rule, and not by another search.

use crate::ch5 as exercise;
use crate::course::syllabus::prelude::*;

const PILES: Param = Param::Words("piles", "1 2 4");

pub fn parts() -> Vec<Part> {
    let moves = probe!(|args| {
        let moves: Vec<ch5::Take> = ch5::Playable::moves(&exercise::Nim { piles: args.piles()? });
        let mut moves = Vec::from_iter(moves.iter().map(|take| (take.pile, take.sticks)));
        moves = sorted(moves);
        Ok(record!(takes { moves }).into())
    });
    let after = probe!(|args| {
        let (pile, sticks, piles) =
            (args.number(0..=3)?, args.number(1..=10)? as u32, args.piles()?);
        piles.get(pile).filter(|&&left| left >= sticks).ok_or(message!(arg_small_pile))?;
        let next = ch5::Playable::after(&exercise::Nim { piles }, ch5::Take { pile, sticks });
        Ok(next.piles.into())
    });
    let score =
        probe!(|args| Ok(
            ch5::Playable::final_score(&exercise::Nim { piles: args.piles()? }).into()
        ));
    let board_value = probe!(|args| {
        let value: i32 = exercise::value(&args.board()?);
        Ok(value.into())
    });
    let nim_value = probe!(|args| {
        let value: i32 = exercise::value(&exercise::Nim { piles: args.piles()? });
        Ok(value.into())
    });
    let board_move = probe!(|args| {
        let cell: Option<usize> = exercise::best_move(&args.board()?);
        Ok(cell.into())
    });
    let nim_move = probe!(|args| {
        let take: Option<ch5::Take> = exercise::best_move(&exercise::Nim { piles: args.piles()? });
        Ok(take.map(|take| (take.pile, take.sticks)).into())
    });
    let adviser = probe!(|args| {
        let advice: Option<(String, i32)> =
            exercise::adviser(args.board()?, args.piles()?).advice();
        Ok(advice.into())
    });
    const TAKE: &[Param] = &[Param::Number("pile", 2), Param::Number("sticks", 1), PILES];
    vec![
        Part::new("moves", &[PILES], all_piles, moves)
            .needs(&["struct Nim", "impl Playable"])
            .mistake("takes_nothing", |case| {
                case.right()
                    || case.yours()["moves"].items().iter().any(|take| take.numbers()[1] == 0)
            })
            .mistake("never_all", |case| {
                let piles = piles(case);
                let is_whole =
                    |take: &&Value| take.numbers()[1] == piles[take.numbers()[0] as usize].into();
                let others = case.expected()["moves"].items().iter().filter(|take| !is_whole(take));
                case.returned() && others.eq(case.yours()["moves"].items())
            }),
        Part::new("after", TAKE, all_takes, after)
            .mistake("drops_empty_piles", |case| {
                case.right()
                    || (case.returned()
                        && case.yours().items().len() < case.expected().items().len())
            })
            .mistake("keeps_the_taken", |case| {
                case.yours().items().get(case.number(0)) == Some(&case.number(1).into())
            }),
        Part::new("final_score", &[PILES], all_piles, score)
            .mistake("last_stick_loses", |case| {
                case.right() || (case.yours().is("Some") && case.expected().is("Some"))
            })
            .mistake("ends_too_soon", |case| {
                let piles = piles(case);
                piles.is_empty()
                    || case.yours().is(if piles.contains(&0) { "Some" } else { "None" })
            })
            .mistake("never_ends", |case| case.right() || case.yours().is("None")),
        Part::new("value", &[PILES], all_piles, nim_value)
            .rule(|args, yours| exactly(yours, nim_worth(&args.piles()?)))
            .mistake("not_negated", |case| case.says(-1))
            .mistake("best_starts_at_zero", |case| case.right() || case.says(0)),
        Part::new("value", &[Param::Board], boards_fullest_first, board_value)
            .rule(|args, yours| exactly(yours, value(&args.board()?, 0)))
            .mistake("only_one", |case| case.yours().number().is_some_and(|yours| yours.abs() <= 1))
            .mistake("best_starts_at_minus_one", |case| {
                case.right() || (is_ongoing(&case.board()) && case.yours().number() >= Some(-1))
            }),
        Part::new("best_move", &[Param::Board], later_boards, board_move)
            .chooses()
            .rule(|args, yours| any_of(yours, &best_cells(&args.board()?, 0)))
            .mistake("moves_after_the_end", |case| case.right() || !is_ongoing(&case.board()))
            .mistake("worst_move", is_a_worst_move),
        Part::new("best_move", &[PILES], all_piles, nim_move)
            .rule(|args, yours| any_of(yours, &best_takes(&args.piles()?))),
        Part::new("adviser", &[Param::Board, PILES], both_games, adviser)
            .needs(&["trait Adviser"])
            .rule(is_good_advice)
            .mistake("wrong_game", Case::returned),
    ]
}

/// The positions with at least three marks. The others would take most of the time. `value` is
/// checked on them, and Nim has longer games to choose a move in.
fn later_boards() -> Vec<String> {
    listed(positions().rev().filter(|board| board.moves().len() <= 6).map(board_text))
}

fn piles(case: &Case) -> Vec<u32> {
    Args::new(&case.args).piles().expect("piles")
}

fn exactly(yours: &Value, expected: i32) -> Result<(), Value> {
    if *yours == expected.into() { Ok(()) } else { Err(expected.into()) }
}

/// The side to move loses exactly when the exclusive or of the piles is 0.
fn nim_worth(piles: &[u32]) -> i32 {
    if piles.iter().fold(0, |sum, pile| sum ^ pile) == 0 { -1 } else { 1 }
}

fn takes(piles: &[u32]) -> Vec<(usize, u32)> {
    let mut takes = Vec::new();
    for (pile, &size) in piles.iter().enumerate() {
        for sticks in 1..=size {
            takes.push((pile, sticks));
        }
    }
    takes
}

/// The moves that win, or all of them if none does.
fn best_takes(piles: &[u32]) -> Vec<(usize, u32)> {
    let keeps_the_value = |&(pile, sticks): &(usize, u32)| {
        let mut next = piles.to_vec();
        next[pile] -= sticks;
        -nim_worth(&next) == nim_worth(piles)
    };
    let mut takes = takes(piles);
    takes.retain(keeps_the_value);
    takes
}

fn is_good_advice(args: &mut Args, yours: &Value) -> Result<(), Value> {
    let (board, piles) = (args.board()?, args.piles()?);
    let mut good: Vec<(String, i32)> = Vec::new();
    if piles.is_empty() {
        good.extend(best_cells(&board, 0).iter().map(|cell| (cell.to_string(), value(&board, 0))));
    }
    for (pile, sticks) in best_takes(&piles) {
        good.push((ch5::Take { pile, sticks }.to_string(), nim_worth(&piles)));
    }
    any_of(yours, &Vec::from_iter(good.iter().map(|(choice, value)| (choice.as_str(), *value))))
}

fn is_a_worst_move(case: &Case) -> bool {
    let board = case.board();
    let next = |cell| value(&board.after(cell), 0);
    let is_worst = |cell| board.moves().into_iter().all(|other| next(other) <= next(cell));
    !is_ongoing(&board)
        || board.moves().into_iter().any(|cell| case.says(Some(cell)) && is_worst(cell))
}

/// Up to four piles of up to five sticks, and eight sticks in all, fewest first.
fn small_piles() -> Vec<Vec<u32>> {
    let mut all = Vec::new();
    for count in 1..=4 {
        let piles = |code: u32| Vec::from_iter((0..count).map(|pile| code / 6_u32.pow(pile) % 6));
        all.extend((0..6_u32.pow(count)).map(piles).filter(|piles| piles.iter().sum::<u32>() <= 8));
    }
    sorted_by(all, |piles| (piles.iter().sum::<u32>(), piles.len()))
}

fn typed(piles: &[u32]) -> String {
    join(piles, " ")
}

fn all_piles() -> Vec<String> {
    [listed(small_piles().iter().map(|piles| typed(piles))), listed(&["none", "10"])].concat()
}

fn all_takes() -> Vec<String> {
    let mut cases = Vec::new();
    for piles in small_piles() {
        for (pile, sticks) in takes(&piles) {
            cases.push(format!("{pile} {sticks} {}", typed(&piles)));
        }
    }
    cases
}

fn both_games() -> Vec<String> {
    let boards = ["XX./OO./...", "XO./.X./...", "XXX/OO./..."];
    combined(&boards, " ", &["none", "0", "2", "1 2 4", "2 2"])
}
