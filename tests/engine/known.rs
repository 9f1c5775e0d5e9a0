//! Empty boards whose values are published, or follow from those that are.
//!
//! The node counts are pinned, so that a change to the search shows here whatever the machine.

use arraycade::ch3::initi_board;
use arraycade::engine::GameValue::{self, Draw, Win};
use arraycade::engine::solve;

use crate::support::{AMPLE, Shape, nodes};

fn check(boards: &[(Shape, GameValue, u64)]) {
    let solved = boards.iter().map(|&((rows, cols, k), ..)| {
        let solution = solve(&initi_board(rows, cols), k, &nodes(AMPLE));
        ((rows, cols, k), solution.value.unwrap(), solution.nodes)
    });
    assert_eq!(solved.collect::<Vec<_>>(), boards);
}

#[test]
fn quick_boards() {
    check(&[
        ((3, 3, 3), Draw, 115),
        ((4, 4, 3), Win, 2),
        ((4, 4, 4), Draw, 18),
        ((5, 4, 4), Draw, 120),
        ((5, 5, 4), Draw, 2123),
        ((6, 5, 4), Win, 196),
        ((6, 6, 4), Win, 215),
        ((6, 6, 5), Draw, 27),
        ((7, 6, 5), Draw, 319),
        ((7, 7, 5), Draw, 10_815),
    ]);
}

#[test]
#[ignore = "slow: about six million nodes"]
fn hard_boards() {
    check(&[((8, 7, 5), Draw, 799_188), ((9, 4, 4), Win, 4_627_030)]);
    // The last two hold a 6x5 board, and the full search alone misses their short wins.
    check(&[((8, 4, 4), Draw, 816_004), ((12, 5, 4), Win, 56_723), ((6, 10, 4), Win, 56_219)]);
}
