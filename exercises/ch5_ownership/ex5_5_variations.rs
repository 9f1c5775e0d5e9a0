//! Step 5.5: a tree of games.
//! The lesson is ex5_5_variations.md, or `lesson 5.5`.

#[allow(unused_imports)] // `Node` is unused until you write the code
use arraycade::ch5::{Cell, Node, Tree};

/// How many nodes the tree has.
pub fn count_nodes(tree: &Tree) -> usize {
    todo!("count the nodes of {tree:?}")
}

/// Adds a game. It shares the moves that are there already, and a new one goes
/// below the others.
pub fn insert(tree: &mut Tree, moves: &[Cell]) {
    todo!("add {moves:?} to {tree:?}")
}

/// Every game, from its first move to a node with no `next`. They are in order
/// from the top.
pub fn games(tree: &Tree) -> Vec<Vec<Cell>> {
    todo!("list the games of {tree:?}")
}
