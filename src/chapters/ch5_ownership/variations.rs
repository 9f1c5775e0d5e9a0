//! Step 5.5: a tree of games.
//!
//! Here are the games `a b c`, `a d` and `e`. Across is `next`, and down is
//! `instead`.
//!
//! ```text
//! a ── b ── c
//! │    │
//! │    d
//! e
//! ```

use arraycade::ch5::{Cell, Node, Tree};

/// How many nodes the tree has.
pub fn count_nodes(tree: &Tree) -> usize {
    tree.as_ref().map_or(0, |node| {
        1 + count_nodes(&node.next) + count_nodes(&node.instead)
    })
}

/// Adds a game. It shares the moves that are there already, and a new one goes
/// below the others.
pub fn insert(tree: &mut Tree, moves: &[Cell]) {
    let Some(&cell) = moves.first() else {
        return;
    };
    let mut node = match tree.take() {
        Some(node) => node,
        None => Box::new(Node { cell, next: None, instead: None }),
    };
    if node.cell == cell {
        insert(&mut node.next, &moves[1..]);
    } else {
        insert(&mut node.instead, moves);
    }
    *tree = Some(node);
}

/// Every game, from its first move to a node with no `next`. They are in order
/// from the top.
pub fn games(tree: &Tree) -> Vec<Vec<Cell>> {
    let Some(node) = tree else {
        return Vec::new();
    };
    let mut found = games(&node.next);
    if found.is_empty() {
        found.push(Vec::new());
    }
    for game in &mut found {
        game.insert(0, node.cell);
    }
    found.extend(games(&node.instead));
    found
}
