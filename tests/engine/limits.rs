//! Budgets, stopping, and the extremes of shape.

use std::cell::Cell;
use std::time::Duration;

use arraycade::ch3::{Dice, free_cells, initi_board, winner};
use arraycade::engine::{Effort, GameValue, Limit, MoveReason, analyze, solve};

use crate::support::{after, choose, nodes, parse, random_position};

#[test]
fn a_node_budget_is_kept() {
    let grid = initi_board(8, 8);
    for budget in [0, 1, 777, 5000] {
        let solution = solve(&grid, 5, &nodes(budget));
        assert_eq!((solution.value, solution.nodes), (None, budget));
        let analysis = analyze(&grid, 5, &nodes(budget));
        assert_eq!((analysis.value, analysis.nodes), (None, budget));
        assert!(choose(&grid, 5, &nodes(budget)).nodes <= budget);
    }
}

#[test]
fn no_time_means_no_nodes_and_endless_time_is_allowed() {
    let limit = |time| Limit { effort: Effort::Time(time), keep_going: &|_| true };
    let grid = initi_board(3, 3);
    assert_eq!(solve(&grid, 3, &limit(Duration::ZERO)).value, None);
    assert_eq!(choose(&grid, 3, &limit(Duration::ZERO)).nodes, 0);
    let choice = choose(&grid, 3, &limit(Duration::MAX));
    assert_eq!(choice.reason, MoveReason::KeepsDraw);
}

#[test]
fn one_refusal_stops_every_stage() {
    let refused_at = Cell::new(None);
    let limit = Limit {
        effort: Effort::Nodes(u64::MAX),
        keep_going: &|nodes| nodes < 2000 || refused_at.replace(Some(nodes)).is_some(),
    };
    let (small, big) = (initi_board(8, 8), initi_board(20, 20));
    assert_eq!(Some(solve(&small, 5, &limit).nodes), refused_at.take());
    assert_eq!(Some(analyze(&small, 5, &limit).nodes), refused_at.take());
    for grid in [small, big] {
        let choice = choose(&grid, 5, &limit);
        assert_eq!(Some(choice.nodes), refused_at.take());
    }
}

#[test]
fn a_hard_cell_does_not_starve_the_easy_ones() {
    // O has an open three. The cells that ignore it lose quickly, and the blocks are hard.
    let grid = parse("X......X/......../......../..OOO.../......../......../......../X.......");
    let cells = analyze(&grid, 5, &nodes(20_000)).cells;
    assert_eq!(cells.last(), Some(&(63, Some(GameValue::Loss))));
    assert!(cells.iter().any(|(_, value)| value.is_none()));
}

#[test]
fn whole_games_on_extreme_shapes_are_legal_and_explained() {
    for (rows, cols, k) in
        [(3, 20, 20), (20, 3, 3), (3, 20, 4), (8, 8, 8), (20, 20, 20), (20, 20, 3), (5, 13, 6)]
    {
        let mut grid = initi_board(rows, cols);
        while winner(&grid, k).is_none() && !free_cells(&grid).is_empty() {
            let budget = [0, 30, 300][free_cells(&grid).len() % 3];
            let choice = choose(&grid, k, &nodes(budget));
            assert!((1..=16).contains(&choice.steps.len()), "{choice:?}");
            grid = after(&grid, choice.cell);
        }
    }
}

#[test]
fn a_node_budget_repeats() {
    let grid = random_position((15, 15, 5), 4, false, &mut Dice::new(1)).unwrap();
    let limit =
        Limit { effort: Effort::repeatable(Duration::from_millis(30)), keep_going: &|_| true };
    assert!(matches!(limit.effort, Effort::Nodes(1000..)));
    assert_eq!(choose(&grid, 5, &limit), choose(&grid, 5, &limit));
}
