use arraycade::ch5::{Cell, Node, Tree};

pub fn count_nodes(tree: &Tree) -> usize {
    let mut count = 0;
    let mut place = tree;
    while let Some(node) = place {
        count += 1 + count_nodes(&node.next);
        place = &node.instead;
    }
    count
}

pub fn insert(tree: &mut Tree, moves: &[Cell]) {
    if moves.is_empty() {
        return;
    }
    if tree.is_none() {
        *tree = Some(Box::new(Node { cell: moves[0], next: None, instead: None }));
    }
    if let Some(node) = tree {
        if node.cell == moves[0] {
            insert(&mut node.next, &moves[1..]);
        } else {
            insert(&mut node.instead, moves);
        }
    }
}

fn walk(tree: &Tree, path: &mut Vec<Cell>, found: &mut Vec<Vec<Cell>>) {
    if let Some(node) = tree {
        path.push(node.cell);
        if node.next.is_none() {
            found.push(path.clone());
        }
        walk(&node.next, path, found);
        path.pop();
        walk(&node.instead, path, found);
    }
}

pub fn games(tree: &Tree) -> Vec<Vec<Cell>> {
    let mut found = Vec::new();
    walk(tree, &mut Vec::new(), &mut found);
    found
}
